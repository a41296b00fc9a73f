//! The handshakes themselves. A statestore believes whoever calls its HA port to be its peer.

use crate::base::{Address, Error, Kind, Result, interrupt};
use crate::change::HaPeer;
use crate::statestore::client::explain;
use crate::statestore::{Cluster, Direct};
use crate::wire::{
    CallError, Connection, HandshakeReply, Protocol, Rpc, StatestoreHaHandshake, UniqueId,
};

/// Where priority goes by address, the lower one wins, and these sort after and before any host.
const LAST_ADDRESS: &str = "~";
const FIRST_ADDRESS: &str = "";

struct HaLine<'a> {
    direct: &'a Direct,
    address: &'a Address,
    connection: Connection,
    /// The id of the statestore at the other end.
    id: UniqueId,
}

impl<'a> HaLine<'a> {
    /// Connects, and makes sure of who is there: a statestore ignores a handshake in its own name.
    /// Taken for its peer, an active only notes the id, so the standby is to be opened first.
    fn open(direct: &'a Direct, peer: &'a HaPeer) -> Result<Self> {
        let id = direct
            .identify(&peer.statestore)?
            .id
            .ok_or_else(|| Error::refused(format!("{} has no id", peer.statestore)))?;
        let mut line =
            Self { direct, address: &peer.ha, connection: direct.dialer().open(&peer.ha)?, id };
        if line.shake(id, FIRST_ADDRESS, false)?.dst_statestore_id != UniqueId::default() {
            return Err(line.is_not_of(&peer.statestore));
        }
        Ok(line)
    }

    fn is_not_of(&self, statestore: impl std::fmt::Display) -> Error {
        Error::invalid(format!("{} is not the HA port of {statestore}", self.address))
            .hint("give --ha-port in the order of --statestore")
    }

    fn shake(
        &mut self,
        as_id: UniqueId,
        as_address: &str,
        is_forced: bool,
    ) -> Result<HandshakeReply> {
        let hello = StatestoreHaHandshake {
            src_protocol_version: Protocol::V2,
            src_statestore_id: as_id,
            src_statestore_address: as_address.into(),
            src_force_active: is_forced,
        };
        let limit = self.direct.patience().call();
        match self.connection.call(&hello, limit) {
            Ok(reply) if reply.status.is_ok() => Ok(reply),
            Ok(reply) => Err(Error::refused(format!(
                "{} refused the handshake: {}",
                self.address, reply.status
            ))),
            Err(CallError::UnknownMethod) => Err(self.is_not_of("any statestore")),
            Err(failure) => {
                Err(explain(self.address, StatestoreHaHandshake::METHOD, limit, failure))
            }
        }
    }

    /// Of two that are not active, the one with the lower id takes the role.
    fn promote(&mut self) -> Result<()> {
        let has_taken_it =
            self.shake(UniqueId::GREATEST, LAST_ADDRESS, false)?.dst_statestore_active;
        if has_taken_it {
            Ok(())
        } else {
            Err(Error::failed(format!("{} did not become active", self.address)))
        }
    }

    /// Makes it the standby of `peer`, and linked to it.
    fn demote(&mut self, peer: UniqueId) -> Result<()> {
        if self.shake(peer, LAST_ADDRESS, true)?.dst_statestore_active {
            return Err(Error::failed(format!("{} did not step down", self.address)));
        }
        Ok(())
    }

    /// A promotion leaves it with a false id for its peer. Only for an active: see [`Self::promote`].
    fn introduce(&mut self, peer: UniqueId) -> Result<()> {
        self.shake(peer, LAST_ADDRESS, false).map(drop)
    }
}

fn is_active(direct: &Direct, peer: &HaPeer) -> Result<bool> {
    Ok(direct.connect(&peer.statestore)?.probe()?.is_active == Some(true))
}

pub(in crate::statestore) fn switch(direct: &Direct, from: &HaPeer, to: &HaPeer) -> Result<String> {
    let mut standby = HaLine::open(direct, to)?;
    let mut active = HaLine::open(direct, from)?;
    if !is_active(direct, from)? || is_active(direct, to)? {
        return Err(Error::refused("the roles changed after the plan was made"));
    }
    let mut move_role = || {
        active.demote(standby.id)?;
        // Nothing is active now, and nothing would take over by itself.
        interrupt::check()?;
        standby.promote()?;
        standby.introduce(active.id)?;
        if is_active(direct, from)? || !is_active(direct, to)? {
            return Err(Error::failed("the roles did not read back as moved"));
        }
        Ok(format!("{} answers as active, and {} does not", to.statestore, from.statestore))
    };
    // From here on, no error may pass for "nothing was done".
    move_role().map_err(|error| match error.kind {
        Kind::Interrupted | Kind::Failed => error,
        _ => error.with_kind(Kind::Unknown),
    })
}

pub(in crate::statestore) fn restore(
    direct: &Direct,
    former: &HaPeer,
    other: &HaPeer,
) -> Result<String> {
    // If the other cannot be asked, two actives are the lesser risk: one steps down when they meet.
    let (keeper, rival) =
        if is_active(direct, other).unwrap_or(false) { (other, former) } else { (former, other) };
    let was_active = is_active(direct, keeper)?;
    let mut line = HaLine::open(direct, keeper)?;
    if !was_active {
        line.promote()?;
    }
    if let Some(rival) = direct.identify(&rival.statestore).ok().and_then(|identity| identity.id) {
        line.introduce(rival)?;
    }
    // After 30 s with no active, a standby has given its peer up, and only a handshake undoes that.
    if !was_active && let Ok(mut standby) = HaLine::open(direct, rival) {
        standby.demote(line.id)?;
    }
    if !is_active(direct, keeper)? {
        return Err(Error::unknown(format!("{} does not answer as active", keeper.statestore)));
    }
    Ok(format!("{} answers as active", keeper.statestore))
}
