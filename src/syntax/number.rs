//! Reads a JSON number as a scaled integer, which is all that bounds need.

/// The number times ten to the `places`, rounded away from zero and saturating, and whether it needed no rounding.
pub(super) fn scaled(number: &str, places: i64) -> (i64, bool) {
    if let Some(plain) = number.parse::<u32>().ok().filter(|_| places == 0) {
        return (plain.into(), true);
    }
    let (mantissa, exponent) =
        number.split_at(number.bytes().position(|byte| byte | 0x20 == b'e').unwrap_or(number.len()));
    let whole_digits = mantissa.bytes().take_while(|&byte| byte != b'.').filter(u8::is_ascii_digit).count();
    let mut digits_to_take = signed(exponent, magnitude(exponent)).saturating_add(whole_digits as i64 + places);

    let (mut value, mut is_exact) = (0_i64, true);
    for digit in mantissa.bytes().filter(u8::is_ascii_digit) {
        if digits_to_take > 0 {
            value = append(value, digit);
            digits_to_take -= 1;
        } else {
            is_exact &= digit == b'0';
        }
    }
    // Any more zeros than this would saturate too.
    value = (0..digits_to_take.min(19)).fold(value, |value, _| append(value, b'0'));
    (signed(mantissa, value.saturating_add(i64::from(!is_exact))), is_exact)
}

fn append(value: i64, digit: u8) -> i64 {
    value.saturating_mul(10).saturating_add(i64::from(digit - b'0'))
}

fn magnitude(text: &str) -> i64 {
    text.bytes().filter(u8::is_ascii_digit).fold(0, append)
}

fn signed(text: &str, magnitude: i64) -> i64 {
    if text.as_bytes().contains(&b'-') { -magnitude } else { magnitude }
}
