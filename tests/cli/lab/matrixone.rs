//! A MySQL-protocol server that gives the replies recorded from a two-node MatrixOne 2.0.3.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::{Value, json};
use ssctl::base::lock;

pub(crate) const FIRST: &str = "dd1dccb4-4d3c-41f8-b482-5251dc7a41bf";
pub(crate) const SECOND: &str = "dd1dccb5-4d3c-41f8-b482-5251dc7a41bf";
const QUERY: u8 = 3;
const END: [u8; 5] = [0xfe, 0, 0, 2, 0];
const OK: [u8; 7] = [0, 0, 0, 2, 0, 0, 0];

/// Which of the recordings apply, and what has been asked.
#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) is_draining: bool,
    pub(crate) has_moved_shards: bool,
    pub(crate) has_closed_sessions: bool,
    pub(crate) refuses_logins: bool,
    /// What the second node's id is replaced with.
    pub(crate) planted_id: Option<String>,
    pub(crate) statements: Vec<String>,
}

pub(crate) struct MatrixOne {
    scene: Arc<Mutex<Scene>>,
    pub(crate) address: String,
}

impl MatrixOne {
    pub(crate) fn start() -> Self {
        let (listener, scene) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::default());
        let (address, shared) = (listener.local_addr().unwrap().to_string(), Arc::clone(&scene));
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let scene = Arc::clone(&shared);
                thread::spawn(move || converse(socket, &scene));
            }
        });
        Self { scene, address }
    }

    pub(crate) fn scene(&self) -> MutexGuard<'_, Scene> {
        lock(&self.scene)
    }

    pub(crate) fn changes(&self) -> Vec<String> {
        self.scene().statements.iter().filter(|sql| sql.contains("workstate")).cloned().collect()
    }
}

fn recording() -> Value {
    serde_json::from_str(include_str!("../../captures/matrixone/v2.0.3.json")).unwrap()
}

impl Scene {
    fn answer(&mut self, sql: &str) -> Value {
        self.statements.push(sql.into());
        let parts = [
            ("draining", self.is_draining),
            ("drained", self.has_moved_shards),
            ("working", true),
            ("always", true),
        ];
        let recording = recording();
        let mut replies = parts
            .iter()
            .filter(|(_, applies)| *applies)
            .flat_map(|(part, _)| recording[part].as_array().unwrap());
        let Some(mut reply) = replies.find(|reply| reply["sql"] == sql).cloned() else {
            return json!({"error": {"code": 1064, "sqlstate": "42000", "text": "not recorded"}});
        };
        if sql.contains("workstate") {
            self.is_draining = sql.ends_with(":2')");
        }
        // A node with no session has no row.
        if sql.contains("mo_sessions") && self.has_closed_sessions {
            reply["rows"].as_array_mut().unwrap().retain(|row| row[0] != SECOND);
        }
        if let Some(id) = self.planted_id.as_deref().filter(|_| sql.starts_with("SHOW")) {
            reply["rows"][1][0] = id.into();
        }
        reply
    }
}

fn converse(mut socket: TcpStream, scene: &Mutex<Scene>) -> io::Result<()> {
    let recording = recording();
    let greeting = recording["greeting"].as_str().unwrap().as_bytes().chunks(2);
    let greeting =
        greeting.map(|pair| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).unwrap());
    socket.write_all(&greeting.collect::<Vec<_>>())?;
    receive(&mut socket)?;
    if lock(scene).refuses_logins {
        return send(&mut socket, 2, [error(&recording["wrong-password"])]);
    }
    send(&mut socket, 2, [OK.into()])?;
    while let [QUERY, sql @ ..] = &receive(&mut socket)?[..] {
        let reply = lock(scene).answer(str::from_utf8(sql).unwrap());
        send(
            &mut socket,
            1,
            reply.get("error").map_or_else(|| table(&reply), |cause| vec![error(cause)]),
        )?;
    }
    Ok(())
}

fn receive(socket: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut header = [0; 4];
    socket.read_exact(&mut header)?;
    let mut payload = vec![0; u32::from_le_bytes(header) as usize & 0xff_ffff];
    socket.read_exact(&mut payload).map(|()| payload)
}

fn send(
    socket: &mut TcpStream,
    first: u32,
    packets: impl IntoIterator<Item = Vec<u8>>,
) -> io::Result<()> {
    let framed = packets.into_iter().zip(first..).flat_map(|(payload, number)| {
        [(payload.len() as u32 | number << 24).to_le_bytes().into(), payload]
    });
    socket.write_all(&framed.flatten().collect::<Vec<_>>())
}

fn error(cause: &Value) -> Vec<u8> {
    let (code, text) = (cause["code"].as_u64().unwrap() as u16, |key: &str| {
        cause[key].as_str().unwrap().as_bytes()
    });
    [&[0xff][..], &code.to_le_bytes(), b"#", text("sqlstate"), text("text")].concat()
}

fn counted(text: &str) -> Vec<u8> {
    let length = if text.len() < 251 {
        vec![text.len() as u8]
    } else {
        vec![0xfc, text.len() as u8, (text.len() >> 8) as u8]
    };
    [length, text.into()].concat()
}

fn table(reply: &Value) -> Vec<Vec<u8>> {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let column = |(name, kind): (Value, Value)| {
        let names = ["def", "", "", "", name.as_str().unwrap(), ""].map(counted).concat();
        [names, vec![12, 45, 0, 255, 0, 0, 0, kind.as_u64().unwrap() as u8, 0, 0, 0, 0, 0]].concat()
    };
    let columns: Vec<_> =
        list(&reply["columns"]).into_iter().zip(list(&reply["types"])).map(column).collect();
    let rows = list(&reply["rows"])
        .into_iter()
        .map(|row| list(&row).iter().flat_map(|cell| counted(cell.as_str().unwrap())).collect());
    [vec![vec![columns.len() as u8]], columns, vec![END.into()], rows.collect(), vec![END.into()]]
        .concat()
}
