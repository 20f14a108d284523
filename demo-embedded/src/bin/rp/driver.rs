//! The USB driver of embassy-rp 0.10, with workarounds for two faults. Both are mended upstream, so
//! this file can go with the next release.
//!
//! - It misses all that follows a control transfer which the host abandons, as macOS does on closing
//!   a port.
//! - It keeps an endpoint's data toggle when a halt is cleared, which loses a packet.

use core::future::poll_fn;
use core::task::Poll;
use embassy_futures::poll_once;
use embassy_futures::select::{Either, select};
use embassy_rp::pac::{USB, USB_DPRAM};
use embassy_usb::driver::{
    Bus, ControlPipe, Driver, EndpointAddress, EndpointAllocError, EndpointError, EndpointType, Event,
    Unsupported,
};

/// Wraps the driver, and in turn its bus and its control pipe.
pub struct Mended<T>(pub T);

impl<'d, D: Driver<'d>> Driver<'d> for Mended<D> {
    type EndpointOut = D::EndpointOut;
    type EndpointIn = D::EndpointIn;
    type ControlPipe = Mended<D::ControlPipe>;
    type Bus = Mended<D::Bus>;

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
        let (bus, control) = self.0.start(control_packet_bytes);
        (Mended(bus), Mended(control))
    }
}

impl<B: Bus> Bus for Mended<B> {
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

    async fn poll(&mut self) -> Event {
        self.0.poll().await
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
    // The driver flips the toggle of a buffer that it has yet to hand to the controller.
    buffer.modify(|control| control.set_pid(0, !control.available(0)));
}

impl<C: ControlPipe> ControlPipe for Mended<C> {
    async fn accept(&mut self) {
        // The first poll offers the status packet. Nothing depends on the host fetching it.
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
        self.0.setup().await
    }

    async fn reject(&mut self) {
        self.0.reject().await;
    }

    fn max_packet_size(&self) -> usize {
        self.0.max_packet_size()
    }
}

/// Awaits a stage of a control transfer, unless the host starts another or resets the bus.
async fn unless_abandoned<T>(stage: impl Future<Output = T>) -> Result<T, EndpointError> {
    let abandoned = poll_fn(|_| {
        // The driver's interrupt wakes this task for both, but masks itself after each SETUP packet.
        USB.inte().modify(|enabled| enabled.set_setup_req(true));
        let status = USB.sie_status().read();
        if status.setup_rec() || status.bus_reset() { Poll::Ready(()) } else { Poll::Pending }
    });
    match select(stage, abandoned).await {
        Either::First(output) => Ok(output),
        Either::Second(()) => Err(EndpointError::Disabled),
    }
}
