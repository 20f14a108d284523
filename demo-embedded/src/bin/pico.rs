//! Firmware for the Raspberry Pi Pico (RP2040) and Pico 2 (RP2350). It runs the console on a USB serial
//! port, under Embassy.

#![no_std]
#![no_main]

#[path = "rp/driver.rs"]
mod driver;
#[path = "cortex_m/fault.rs"]
mod fault;
#[path = "rp/serial.rs"]
mod serial;

use defmt_rtt as _;
use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_futures::select::{Either3, select3};
use embassy_rp::clocks::RoscRng;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::{bind_interrupts, peripherals, usb};
use embassy_time::{Delay, Instant};
use embassy_usb::class::cdc_acm::{CdcAcmClass, State};
use raak_firmware::{FlowControl, Session, serve};

/// The core's clock rate after `embassy_rp::init`. The fault handler times its delay with it.
const CLOCK_HZ: u32 = if cfg!(feature = "pico2") { 150_000_000 } else { 125_000_000 };

/// These are test ids of pid.codes, which anyone may use for private testing. They are not unique, so a
/// device that is sold or passed on needs ids of its own. `raak --port auto` looks for these ids and for
/// the product name.
const VENDOR_ID: u16 = 0x1209;
const PRODUCT_ID: u16 = 0x0001;

bind_interrupts!(struct Interrupts {
    USBCTRL_IRQ => usb::InterruptHandler<peripherals::USB>;
});

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let chip = embassy_rp::init(Default::default());
    let mut led = Output::new(chip.PIN_25, Level::Low);

    let mut config = embassy_usb::Config::new(VENDOR_ID, PRODUCT_ID);
    config.product = Some("raak");

    let mut config_descriptor = [0; 128];
    let mut bos_descriptor = [0; 32];
    let mut control_buffer = [0; 64];
    let watch = serial::Watch::default();
    let mut handler = &watch;
    let mut state = State::new();
    let mut builder = embassy_usb::Builder::new(
        driver::Patched(usb::Driver::new(chip.USB, Interrupts)),
        config,
        &mut config_descriptor,
        &mut bos_descriptor,
        &mut [],
        &mut control_buffer,
    );
    builder.handler(&mut handler);
    let class = CdcAcmClass::new(&mut builder, &mut state, serial::PACKET_BYTES);
    let (sender, receiver, lines) = class.split_with_control();
    let mut reader = serial::Reader::new(receiver, &watch);
    let mut writer = serial::Writer::new(sender, &watch);
    let mut device = builder.build();

    let mut session = Session::new(FlowControl::On, RoscRng.next_u32());
    let now_ms = || Instant::now().as_millis() as u32;
    let console = async {
        loop {
            reader.wait_for_program(&lines).await;
            // Enumeration has raised the signal too, but no program was using the port then.
            watch.reset.reset();
            // A handover cancels `serve`, which then drops its output and any unfinished input.
            while let Either3::Second(()) = select3(
                watch.reset.wait(),
                watch.handover.wait(),
                serve(&mut session, &mut reader, &mut writer, &mut led, Delay, now_ms),
            )
            .await
            {}
            // The host has reset the endpoints, which may have held input.
            session.lose(None);
        }
    };
    join(device.run(), console).await;
}
