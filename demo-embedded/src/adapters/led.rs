//! The LED that shows whether the latest zeeslag shot was a hit.

use core::convert::Infallible;
use embedded_hal::digital::{ErrorType, OutputPin};

/// A pin that does nothing. Pass it to an adapter if the device has no LED.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoLed;

impl ErrorType for NoLed {
    type Error = Infallible;
}

impl OutputPin for NoLed {
    fn set_low(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

/// An LED that is lit when its pin is high. The pin is written only when the state changes.
#[derive(Debug)]
pub(crate) struct Led<P> {
    pin: P,
    is_lit: Option<bool>,
}

impl<P: OutputPin> Led<P> {
    pub(crate) fn new(pin: P) -> Self {
        Self { pin, is_lit: None }
    }

    pub(crate) fn into_pin(self) -> P {
        self.pin
    }

    pub(crate) fn show(&mut self, wanted: Option<bool>) {
        if wanted != self.is_lit {
            self.is_lit = wanted;
            // The LED only repeats what the reply says, so an error of the pin is ignored.
            let _ = self.pin.set_state((wanted == Some(true)).into());
        }
    }
}
