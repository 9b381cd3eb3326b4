use crate::toolchain::conforms;

#[test]
fn every_kind_of_signature_works() {
    conforms("py");
}
