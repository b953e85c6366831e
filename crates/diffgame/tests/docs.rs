//! Every `console` block in the README and the docs is a test.

#[test]
fn transcripts_in_the_docs_are_true() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    assert!(std::fs::read_to_string("README.md").unwrap().contains("```console"));
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
