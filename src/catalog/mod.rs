//! What is known of the API, as data with its source.
