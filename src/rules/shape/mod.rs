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

family! {
    FAMILY = "shape",
    applies: |_| true,
    rules: [
        field_missing,
        field_wrong_type,
        field_out_of_range,
        field_value_invalid,
        field_value_unknown,
        field_not_permitted,
        field_unknown,
        block_type_invalid,
        block_type_unknown,
        tool_type_invalid,
        tool_type_unknown,
        tool_name_invalid,
        tool_name_wrong,
        call_id_malformed,
        text_empty,
        media_data_invalid,
        server_result_generic,
        server_result_malformed,
        openai_format,
    ],
}
