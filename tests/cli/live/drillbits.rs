//! Two real Drillbits on a real ZooKeeper. `SSCTL_TEST_DRILL` names the folder of Drill's jars.

use std::net::TcpStream;
use std::thread;

use serde_json::{Value, json};
use ssctl::base::Patience;
use ssctl::base::secret::Origin;
use ssctl::sandbox::Port;
use ssctl::wire::http::{Browser, Method, Url};

use super::{Daemon, program};
use crate::lab::{PATIENCE, Shell, until};

const JAVA: &str = "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1";
const OPENED: [&str; 6] = [
    "java.base/java.lang",
    "java.base/java.util",
    "java.base/java.net",
    "java.base/java.nio",
    "java.base/sun.nio.ch",
    "java.security.jgss/sun.security.krb5",
];

fn zookeeper(shell: &Shell, port: &Port) -> Daemon {
    let settings = format!(
        "dataDir=zookeeper\nclientPortAddress=127.0.0.1\nclientPort={}\nadmin.enableServer=false\nforceSync=no\npreAllocSize=1024\n",
        port.number()
    );
    shell.write("zoo.cfg", settings);
    let line = format!(
        "{JAVA} -cp /usr/share/java/zookeeper.jar org.apache.zookeeper.server.ZooKeeperServerMain zoo.cfg"
    );
    let daemon = Daemon::start(shell, "zookeeper", &mut program(shell, &line));
    until("ZooKeeper", || TcpStream::connect(port.address().to_string()).is_ok());
    daemon
}

struct Drillbit {
    site: Url,
    _daemon: Daemon,
    _ports: [Port; 4],
}

/// It takes both FORM and BASIC logins.
fn drillbit(shell: &Shell, name: &str, zookeeper: &Port) -> Drillbit {
    // Its data port is the one after its control port.
    let adjacent =
        || Port::reserve(0).ok().and_then(|one| Some((Port::reserve(one.number() + 1).ok()?, one)));
    let (data, control) = crate::lab::eventually("two adjacent ports", adjacent);
    let [web, user] = [(); 2].map(|()| Port::reserve(0).unwrap());
    let home = shell.path("").display().to_string();
    let settings = [
        format!("zk.connect={}", zookeeper.address()),
        format!("http.port={}", web.number()),
        format!("rpc.user.server.port={}", user.number()),
        format!("rpc.bit.server.port={}", control.number()),
        format!("sys.store.provider.zk.blobroot=file://{home}blobs"),
        format!("udf.directory.root={home}udf"),
        format!("security.user.auth.htpasswd.path={home}users"),
    ];
    let fixed = "allow_loopback_address_binding=true rpc.bind_addr=127.0.0.1 http.bind_addr=127.0.0.1 grace_period_ms=1000 \
        security.user.auth.enabled=true security.user.auth.impl=htpasswd security.auth.mechanisms.0=PLAIN \
        security.user.auth.packages.0=org.apache.drill.exec.rpc.user.security options.security.admin.users=admin \
        http.auth.mechanisms.0=FORM http.auth.mechanisms.1=BASIC";
    // Without -ea, a query cannot be told to pause.
    let mut java = program(
        shell,
        &format!("{JAVA} -ea -Xmx768m -Djava.io.tmpdir={home} -Ddrill.tmp-dir={home}{name}"),
    );
    java.args(OPENED.map(|package| format!("--add-opens={package}=ALL-UNNAMED")));
    java.args(
        settings
            .iter()
            .map(String::as_str)
            .chain(fixed.split(' '))
            .map(|setting| format!("-Ddrill.exec.{setting}")),
    );
    let jars = std::env::var("SSCTL_TEST_DRILL").expect("SSCTL_TEST_DRILL names Drill's jars");
    java.args(["-cp", &format!("{jars}/*"), "org.apache.drill.exec.server.Drillbit"])
        .env("DRILL_HOST_NAME", "127.0.0.1");
    let _daemon = Daemon::start(shell, name, &mut java);
    until("a Drillbit", || shell.read(&format!("{name}.log")).contains("Startup completed"));
    Drillbit { site: Url::new(web.address(), false), _daemon, _ports: [web, user, control, data] }
}

fn run_a_slow_query(site: &Url) -> Value {
    let pause = json!({"injections": [{"type": "pause", "siteClass": "org.apache.drill.exec.work.fragment.FragmentExecutor", "desc": "fragment-running", "msPause": 12_000}]});
    let query = json!({"queryType": "SQL", "query": "SELECT * FROM sys.version", "options": {"drill.exec.testing.controls": pause.to_string()}});
    let mut browser = Browser { patience: Patience::new(Some(PATIENCE)), ..Browser::default() };
    browser.login.user = Some(("admin".into(), Origin::Given("hunter2".into()).into()));
    browser.login.given.push(site.address.clone());
    let login = browser.login.basic(site).unwrap().unwrap();
    let headers = [("content-type", "application/json"), ("authorization", &login)];
    serde_json::from_slice(
        browser
            .send(site, &Method::POST, "/query.json", &headers, query.to_string().as_bytes())
            .unwrap()
            .body(),
    )
    .unwrap()
}

#[test]
fn a_drillbit_goes_from_run_to_drain_to_stop_and_its_query_completes() {
    let (mut shell, port) = (Shell::new(), Port::reserve(0).unwrap());
    shell.write("users", "admin:hunter2\nanalyst:hunter2\n");
    let _zookeeper = zookeeper(&shell, &port);
    let [staying, leaving] = ["first", "second"].map(|name| drillbit(&shell, name, &port));
    shell.set("SSCTL_ENGINE", "drill");
    shell.set("SSCTL_ENDPOINT", &staying.site);
    shell.set("SSCTL_PASSWORD", "hunter2");
    shell.set("SSCTL_TRUST_HOST", "127.0.0.1");
    let node = &leaving.site.address;
    shell.run(format!("node wait {node} --state run")).exits(0);
    shell.run(format!("node drain {node} --yes")).exits(5).says("--user");
    shell.run(format!("node drain {node} --yes --user analyst")).exits(5).says("administrator");
    shell.set("SSCTL_USER", "admin");

    thread::scope(|scope| {
        let query = scope.spawn(|| run_a_slow_query(&leaving.site));
        until("the query", || {
            shell.run(format!("node drain {node} --dry-run")).stdout.contains("1 fragment")
        });
        let drain = shell.spawn(format!("node drain {node} --yes -o jsonl"));
        shell.run(format!("node wait {node} --state drain")).exits(0);
        assert!(!query.is_finished());
        assert_eq!(drain.finish().exits(0).says("1 query").json()["result"], "drained");
        assert_eq!(query.join().unwrap()["queryState"], "COMPLETED");
    });
    until("STOP", || {
        shell
            .run("node list -o jsonl")
            .rows()
            .iter()
            .all(|row| row["state"] == "STOP" || row["address"] != node.to_string())
    });
    shell
        .run(format!("node drain {} --yes", staying.site.address))
        .exits(5)
        .says("--allow-last-node");
    shell
        .run(format!("node set-state {} stop --yes --allow-last-node", staying.site.address))
        .exits(0);
}
