//! Decides what gives way when the transmit buffer has no room for echo: the input waits, or the echo is
//! dropped.

/// How long input waits for its echo if the host reads nothing. Without a limit, a program that writes a
/// whole document before it reads would hang. Input still waits for replies, which are never dropped.
const PATIENCE_MS: u32 = 500;

/// Whether the link makes the host wait while the session takes no input.
///
/// This describes the link that you have. It does not turn on RTS and CTS, or send XON and XOFF. Its
/// only effect is on echo, when text is pasted faster than the echo can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum FlowControl {
    /// The link cannot make the host wait, as on a plain UART. The session drops echo rather than
    /// hold up input, which would then be lost.
    Off,
    /// The link makes the host wait, as USB, TCP and a UART with RTS and CTS do. The session holds up
    /// input until its echo fits. It drops echo only once the host has read nothing for half a second.
    On,
}

/// A link without flow control is always `Unpaced`. A link with flow control moves between the other states:
///
/// ```text
/// HostReads ── input is held up ──► AwaitingHost ── half a second passes ──► HostStalled
///     ▲                                   │                                       │
///     └────────── output is sent ─────────┴───────────────────────────────────────┘
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) enum EchoPolicy {
    /// The host cannot be made to wait, so echo is dropped.
    Unpaced,
    /// Input waits for its echo.
    HostReads,
    /// Input waits for its echo, and has done so since this time.
    AwaitingHost { since_ms: u32 },
    /// The host has read nothing for too long, so echo is dropped.
    HostStalled,
}

impl EchoPolicy {
    pub(crate) fn new(flow_control: FlowControl) -> Self {
        match flow_control {
            FlowControl::Off => Self::Unpaced,
            FlowControl::On => Self::HostReads,
        }
    }

    /// Whether a call of `Session::receive` stops at the first byte whose echo has no room.
    pub(crate) fn stops_input(self, starts_with_room: bool) -> bool {
        match self {
            // The call that uses up the room stops, so that its caller gets one chance to send. If the
            // next call still finds no room, it goes on and drops the echo.
            Self::Unpaced => starts_with_room,
            Self::HostReads | Self::AwaitingHost { .. } => true,
            Self::HostStalled => false,
        }
    }

    /// When to offer input again that was stopped for its echo, even if no output has been sent by then.
    pub(crate) fn deadline(self, last_input_ms: u32) -> Option<u32> {
        match self {
            // That time has passed, so the input is due at once.
            Self::Unpaced => Some(last_input_ms),
            Self::AwaitingHost { since_ms } => Some(since_ms.wrapping_add(PATIENCE_MS)),
            Self::HostReads | Self::HostStalled => None,
        }
    }

    pub(crate) fn on_input_held_up(&mut self, now_ms: u32) {
        if let Self::HostReads = self {
            *self = Self::AwaitingHost { since_ms: now_ms };
        }
    }

    pub(crate) fn on_time_passed(&mut self, now_ms: u32) {
        if let Self::AwaitingHost { since_ms } = *self
            && now_ms.wrapping_sub(since_ms) >= PATIENCE_MS
        {
            *self = Self::HostStalled;
        }
    }

    pub(crate) fn on_output_sent(&mut self) {
        if let Self::AwaitingHost { .. } | Self::HostStalled = self {
            *self = Self::HostReads;
        }
    }
}
