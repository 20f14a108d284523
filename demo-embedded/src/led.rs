//! The LED of both adapters.

use core::convert::Infallible;
use embedded_hal::digital::{ErrorType, OutputPin};

/// The LED of a board that has none.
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

/// A pin that is high for lit, and is written only when that changes.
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
            // The reply is the answer, so a failing LED is no reason to stop.
            let _ = self.pin.set_state((wanted == Some(true)).into());
        }
    }
}
