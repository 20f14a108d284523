//! A wrapper around the USB driver of embassy-rp 0.10. It works around four defects of that driver, and one
//! of embassy-usb 0.6.
//!
//! A new release of either crate does not make this file obsolete. Remove each workaround only when its own
//! condition below is met, and when the tests in `tests/e2e/usb.rs` pass without it.
//!
//! 1. **Abandoned control transfers** (`unless_abandoned` and `accept`). macOS abandons control transfers
//!    when it closes a port. The driver then waits for ever, and misses every later request. This
//!    workaround can go when the driver ends each stage on a new SETUP packet and on a bus reset, as
//!    Embassy's development branch does.
//! 2. **Stale suspends** (`poll`). The driver can report a suspend after the resume or the bus reset that
//!    ended it. This workaround can go when the driver clears the suspend flag on both a resume and a
//!    reset. Upstream's change for this covers only the reset.
//! 3. **Cleared halts** (`restart_at_data0`). The driver keeps an endpoint's data toggle when the host
//!    clears a halt, which loses a packet. This workaround can go when the driver resets the toggle and
//!    also keeps a packet that waits in the buffer. Upstream's change for this drops that packet, even
//!    after `restart_at_data0` has run, so a release with that change needs a new workaround.
//! 4. **The RP2350's hardware fixes** (`restore_linestate_tuning`). `Driver::new` turns them off. This
//!    workaround can go when `Driver::new` leaves LINESTATE_TUNING at its reset value. No test covers
//!    it, so read the driver's source.
//! 5. **The device qualifier** (`setup`). embassy-usb answers a request for this descriptor, which a device
//!    without high speed must stall (USB 2.0, section 9.6.2). This workaround can go when embassy-usb stalls
//!    the request, as its development branch does.

use core::future::poll_fn;
use core::task::Poll;
use embassy_futures::poll_once;
use embassy_futures::select::{Either, select};
use embassy_rp::pac::{USB, USB_DPRAM};
use embassy_usb::control::Request;
use embassy_usb::descriptor::descriptor_type::DEVICE_QUALIFIER;
use embassy_usb::driver::{
    Bus, ControlPipe, Driver, EndpointAddress, EndpointAllocError, EndpointError, EndpointType, Event,
    Unsupported,
};

/// The first byte of a standard request that reads from the device.
const STANDARD_DEVICE_IN: u8 = 0x80;

/// Wraps the driver, its bus or its control pipe. A method without a workaround only passes the call on.
pub struct Patched<T>(pub T);

impl<'d, D: Driver<'d>> Driver<'d> for Patched<D> {
    type EndpointOut = D::EndpointOut;
    type EndpointIn = D::EndpointIn;
    type ControlPipe = Patched<D::ControlPipe>;
    type Bus = Patched<D::Bus>;

    fn alloc_endpoint_out(
        &mut self,
        kind: EndpointType,
        address: Option<EndpointAddress>,
        packet_bytes: u16,
        interval_ms: u8,
    ) -> Result<D::EndpointOut, EndpointAllocError> {
        self.0.alloc_endpoint_out(kind, address, packet_bytes, interval_ms)
    }

    fn alloc_endpoint_in(
        &mut self,
        kind: EndpointType,
        address: Option<EndpointAddress>,
        packet_bytes: u16,
        interval_ms: u8,
    ) -> Result<D::EndpointIn, EndpointAllocError> {
        self.0.alloc_endpoint_in(kind, address, packet_bytes, interval_ms)
    }

    fn start(self, control_packet_bytes: u16) -> (Self::Bus, Self::ControlPipe) {
        // This comes first, because `start` connects the device to the bus.
        #[cfg(feature = "pico2")]
        restore_linestate_tuning();
        let (bus, control) = self.0.start(control_packet_bytes);
        (Patched(bus), Patched(control))
    }
}

/// Sets the RP2350's register LINESTATE_TUNING back to its reset value, 0xF8.
///
/// `Driver::new` writes zeros to all of the controller's registers. In this register, that turns off five
/// fixes that the RP2350 makes to the RP2040's USB controller.
#[cfg(feature = "pico2")]
fn restore_linestate_tuning() {
    USB.linestate_tuning().write(|tuning| {
        tuning.set_dev_buff_control_double_read_fix(true);
        tuning.set_sie_rx_bitstuff_fix(true);
        tuning.set_sie_rx_chatter_se0_fix(true);
        tuning.set_dev_rx_err_quiesce(true);
        tuning.set_dev_ls_wake_fix(true);
    });
}

impl<B: Bus> Bus for Patched<B> {
    fn endpoint_set_stalled(&mut self, address: EndpointAddress, stalled: bool) {
        if !stalled && address.index() != 0 {
            restart_at_data0(address);
        }
        self.0.endpoint_set_stalled(address, stalled);
    }

    fn endpoint_is_stalled(&mut self, address: EndpointAddress) -> bool {
        self.0.endpoint_is_stalled(address)
    }

    fn endpoint_set_enabled(&mut self, address: EndpointAddress, enabled: bool) {
        self.0.endpoint_set_enabled(address, enabled);
    }

    async fn enable(&mut self) {
        self.0.enable().await;
    }

    async fn disable(&mut self) {
        self.0.disable().await;
    }

    /// Reports every event except a suspend.
    ///
    /// embassy-usb does not poll the bus during a control transfer. If the host abandons a transfer,
    /// suspends the bus and resumes it, both events are pending at the next poll, and the driver reports
    /// the resume first. embassy-usb would then take the bus for suspended, and answer no more requests.
    /// This firmware has nothing to do on a suspend, so it drops the event.
    async fn poll(&mut self) -> Event {
        loop {
            let event = self.0.poll().await;
            if event != Event::Suspend {
                return event;
            }
        }
    }

    async fn remote_wakeup(&mut self) -> Result<(), Unsupported> {
        self.0.remote_wakeup().await
    }
}

/// Makes the endpoint's next packet DATA0, and keeps any packet that is in its buffer.
fn restart_at_data0(address: EndpointAddress) {
    let buffer = match address.is_in() {
        true => USB_DPRAM.ep_in_buffer_control(address.index()),
        false => USB_DPRAM.ep_out_buffer_control(address.index()),
    };
    // If the controller owns the buffer (it is "available"), it uses the toggle as it is, so write DATA0.
    // Otherwise the driver flips the toggle when it next hands the buffer over, so write DATA1.
    buffer.modify(|control| control.set_pid(0, !control.available(0)));
}

impl<C: ControlPipe> ControlPipe for Patched<C> {
    async fn accept(&mut self) {
        // The first poll hands the status packet to the controller. The rest of the driver's future only
        // waits for the host to fetch that packet, which the host may never do.
        let _ = poll_once(self.0.accept());
    }

    async fn accept_set_address(&mut self, address: u8) {
        let _ = unless_abandoned(self.0.accept_set_address(address)).await;
    }

    async fn data_out(&mut self, buffer: &mut [u8], first: bool, last: bool) -> Result<usize, EndpointError> {
        unless_abandoned(self.0.data_out(buffer, first, last)).await?
    }

    async fn data_in(&mut self, data: &[u8], first: bool, last: bool) -> Result<(), EndpointError> {
        unless_abandoned(self.0.data_in(data, first, last)).await?
    }

    async fn setup(&mut self) -> [u8; 8] {
        loop {
            match self.0.setup().await {
                [STANDARD_DEVICE_IN, Request::GET_DESCRIPTOR, _, DEVICE_QUALIFIER, ..] => {
                    self.0.reject().await
                }
                request => return request,
            }
        }
    }

    async fn reject(&mut self) {
        self.0.reject().await;
    }

    fn max_packet_size(&self) -> usize {
        self.0.max_packet_size()
    }
}

/// Awaits a stage of a control transfer. Fails if the host starts another transfer or resets the bus first.
async fn unless_abandoned<T>(stage: impl Future<Output = T>) -> Result<T, EndpointError> {
    let abandoned = poll_fn(|_| {
        // No waker is registered here, because the driver's interrupt handler already wakes this task for
        // both events. That handler masks the SETUP interrupt each time it fires, so unmask it again.
        USB.inte().modify(|enabled| enabled.set_setup_req(true));
        let status = USB.sie_status().read();
        if status.setup_rec() || status.bus_reset() { Poll::Ready(()) } else { Poll::Pending }
    });
    match select(stage, abandoned).await {
        Either::First(output) => Ok(output),
        Either::Second(()) => Err(EndpointError::Disabled),
    }
}
