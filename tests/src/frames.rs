//! Frames of the framed mode, as bytes on the wire.

use raak_core::link::Encoder;

pub fn frame(body: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::start(|byte| bytes.push(byte));
    body.iter().for_each(|&byte| encoder.push(byte, |byte| bytes.push(byte)));
    encoder.finish(|byte| bytes.push(byte));
    bytes
}

/// A request with the id 1.
pub fn request(command: &str, document: &str) -> Vec<u8> {
    frame(format!("1 {command}\n{document}").as_bytes())
}
