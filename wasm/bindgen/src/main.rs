//! `suguru-bindgen FOLDER MODULE.wasm...` does the work of the `wasm-bindgen` command, which takes
//! minutes longer to install because its test runner brings a web server and TLS.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: suguru-bindgen FOLDER MODULE.wasm...")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
    }
    Ok(())
}
