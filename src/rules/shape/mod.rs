//! Each object against its shape in the catalog. One walk serves all of these rules.

mod block_type_invalid;
mod block_type_unknown;
mod call_id_malformed;
mod field_missing;
mod field_not_permitted;
mod field_out_of_range;
mod field_unknown;
mod field_value_invalid;
mod field_value_unknown;
mod field_wrong_type;
mod media_data_invalid;
mod naming;
mod openai_format;
mod server_result_generic;
mod server_result_malformed;
mod text_empty;
mod tool_name_invalid;
mod tool_name_wrong;
mod tool_type_invalid;
mod tool_type_unknown;
mod walk;

use super::Family;

pub static FAMILY: Family = Family {
    name: "shape",
    applies: |_| true,
    rules: &[
        &field_missing::RULE,
        &field_wrong_type::RULE,
        &field_out_of_range::RULE,
        &field_value_invalid::RULE,
        &field_value_unknown::RULE,
        &field_not_permitted::RULE,
        &field_unknown::RULE,
        &block_type_invalid::RULE,
        &block_type_unknown::RULE,
        &tool_type_invalid::RULE,
        &tool_type_unknown::RULE,
        &tool_name_invalid::RULE,
        &tool_name_wrong::RULE,
        &call_id_malformed::RULE,
        &text_empty::RULE,
        &media_data_invalid::RULE,
        &server_result_generic::RULE,
        &server_result_malformed::RULE,
        &openai_format::RULE,
    ],
};
