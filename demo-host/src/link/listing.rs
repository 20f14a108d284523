//! The serial ports of this machine, and which of them is a Pico that runs raak. None is opened here.

use crate::failure::{Failure, LINK_FAILED};
use crate::output::escape_all;
use serialport::{SerialPortInfo, SerialPortType};
use std::env::consts::OS;

/// The USB vendor and product ids of the Pico's firmware. Any hobbyist's device may use these ids, so
/// the product name must match too.
const PICO_IDS: (u16, u16) = (0x1209, 0x0001);
const PICO_PRODUCT: &str = "raak";

/// The name of the Pico's port. It is an error if there is no such Pico, or more than one.
pub(super) fn find_pico() -> Result<String, Failure> {
    let ports =
        ports().map_err(|advice| Failure::new(LINK_FAILED, "cannot look for a Pico".into(), Some(advice)))?;
    choose(&ports, OS)
}

/// Advice that names the ports.
pub(super) fn existing_ports() -> String {
    ports().map_or_else(String::from, |ports| describe(&ports))
}

fn ports() -> Result<Vec<SerialPortInfo>, &'static str> {
    // serialport panics if this folder is missing, as it can be in a container.
    if OS == "linux" && std::fs::read_dir("/sys/class/tty").is_err() {
        return Err("the serial ports cannot be listed without /sys; check the name of yours");
    }
    serialport::available_ports().map_err(|_| "the serial ports cannot be listed; check the name of yours")
}

fn choose(ports: &[SerialPortInfo], system: &str) -> Result<String, Failure> {
    let picos: Vec<&SerialPortInfo> = ports.iter().filter(|port| is_pico(port, system)).collect();
    let message = match picos[..] {
        [pico] => return Ok(pico.port_name.clone()),
        [] => "found no Pico that runs raak".into(),
        _ => format!("found {} Picos that run raak", picos.len()),
    };
    let hint = format!("name the device's port instead of auto; {}", describe(ports));
    Err(Failure::new(LINK_FAILED, message, Some(&hint)))
}

fn is_pico(port: &SerialPortInfo, system: &str) -> bool {
    let SerialPortType::UsbPort(usb) = &port.port_type else { return false };
    // Windows gives the name of its own driver as the product.
    let has_name = usb.product.as_deref() == Some(PICO_PRODUCT) || system == "windows";
    // macOS lists each port as /dev/cu.* and as /dev/tty.*. Opening the second waits for a modem's carrier.
    let is_dial_in = system == "macos" && port.port_name.starts_with("/dev/tty.");
    (usb.vid, usb.pid) == PICO_IDS && has_name && !is_dial_in
}

fn describe(ports: &[SerialPortInfo]) -> String {
    let mut entries: Vec<String> = ports.iter().map(|port| escape_all(&entry(port))).collect();
    entries.sort();
    match entries.is_empty() {
        true => "this machine has no serial ports; is the device plugged in?".into(),
        false => format!("the ports that exist are {}", entries.join(", ")),
    }
}

fn entry(port: &SerialPortInfo) -> String {
    match &port.port_type {
        SerialPortType::UsbPort(usb) if let Some(product) = &usb.product => {
            format!("{} ({product})", port.port_name)
        }
        _ => port.port_name.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serialport::UsbPortInfo;

    fn usb(name: &str, (vid, pid): (u16, u16), product: &str) -> SerialPortInfo {
        let product = Some(product.into());
        let info = UsbPortInfo { vid, pid, serial_number: None, manufacturer: None, product };
        SerialPortInfo { port_name: name.into(), port_type: SerialPortType::UsbPort(info) }
    }

    fn others() -> Vec<SerialPortInfo> {
        vec![
            SerialPortInfo { port_name: "/dev/ttyS0".into(), port_type: SerialPortType::Unknown },
            usb("/dev/ttyACM1", PICO_IDS, "lamp\x1b[2J\n"),
            usb("/dev/ttyACM0", (0x1209, 0x0002), "raak"),
        ]
    }

    fn chosen(ports: &[SerialPortInfo], system: &str) -> String {
        choose(ports, system).unwrap_or_else(|failure| failure.message)
    }

    #[test]
    fn it_takes_both_the_ids_and_the_name_and_only_one_such_port() {
        let mut ports = others();
        assert_eq!(chosen(&ports, "linux"), "found no Pico that runs raak");
        ports.push(usb("/dev/ttyACM2", PICO_IDS, "raak"));
        assert_eq!(chosen(&ports, "linux"), "/dev/ttyACM2");
        ports.push(usb("/dev/ttyACM3", PICO_IDS, "raak"));
        assert_eq!(chosen(&ports, "linux"), "found 2 Picos that run raak");
    }

    #[test]
    fn macos_lists_a_port_twice_and_windows_hides_its_product() {
        let twice = ["/dev/tty.usbmodem1", "/dev/cu.usbmodem1"].map(|name| usb(name, PICO_IDS, "raak"));
        assert_eq!(chosen(&twice, "macos"), "/dev/cu.usbmodem1");
        let ports =
            [usb("COM3", (0x0D28, 0x0204), "mbed"), usb("COM4", PICO_IDS, "USB Serial Device (COM4)")];
        assert_eq!(chosen(&ports, "windows"), "COM4");
    }

    #[test]
    fn ports_are_listed_with_their_products_as_plain_text() {
        let expected =
            r"the ports that exist are /dev/ttyACM0 (raak), /dev/ttyACM1 (lamp\u{1b}[2J\n), /dev/ttyS0";
        assert_eq!(describe(&others()), expected);
    }
}
