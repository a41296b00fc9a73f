//! The model of MatrixOne's shard scheduler, against what the real one is known to do.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ssctl::engine::State;
use ssctl::engine::shards::*;

/// Each letter of `layout` is a shard on that node, and `.` one with no node yet.
fn table(id: u64, layout: &str, replicas: usize) -> ShardedTable {
    let shard = |(node, id): (char, u64)| {
        let replica =
            Replica { node: (node != '.').then(|| node.into()), state: ReplicaState::Running };
        Shard { id, replicas: vec![replica; replicas] }
    };
    ShardedTable {
        id,
        name: None,
        account: 1,
        shards: Some(layout.chars().zip(1..).map(shard).collect()),
    }
}

fn placement(nodes: &str, tables: Vec<ShardedTable>) -> Placement {
    let node = |id: char| ShardNode {
        id: id.into(),
        address: None,
        state: State::Run,
        labels: Default::default(),
    };
    Placement { nodes: nodes.chars().map(node).collect(), tables }
}

/// One tick with only the nodes in `first`. The others of A, B and C can join.
fn allocated(first: &str, tables: Vec<ShardedTable>) -> Scheduler {
    let absent: Vec<_> = ["A", "B", "C"].into_iter().filter(|node| !first.contains(node)).collect();
    let mut scheduler = Scheduler::new(&placement("ABC", tables), &absent, None, 60);
    scheduler.tick();
    scheduler
}

fn running(first: &str, shards: usize) -> Scheduler {
    let mut scheduler = allocated(first, vec![table(1, &".".repeat(shards), 1)]);
    scheduler.settle(|_| {});
    scheduler
}

fn replicas(scheduler: &Scheduler) -> Vec<Replica> {
    scheduler.placement().tables[0].replicas().map(|(_, replica)| replica.clone()).collect()
}

fn layout(scheduler: &Scheduler) -> String {
    replicas(scheduler).iter().map(|replica| replica.node.as_deref().unwrap_or(".")).collect()
}

fn states(scheduler: &Scheduler) -> Vec<ReplicaState> {
    replicas(scheduler).iter().map(|replica| replica.state).collect()
}

/// Returns the layout that it settles in, and how many moves that took.
fn after(scheduler: &mut Scheduler, nodes: &str, state: State) -> (String, usize) {
    let earlier = scheduler.moves.len();
    nodes.chars().for_each(|node| scheduler.set_node(&node.to_string(), Some(state)));
    scheduler.settle(|_| {});
    (layout(scheduler), scheduler.moves.len() - earlier)
}

#[test]
fn shards_are_dealt_round_the_nodes() {
    let scheduler = allocated("ABC", vec![table(1, "...", 1)]);
    assert_eq!(
        (&*layout(&scheduler), scheduler.versions(), scheduler.adds),
        ("ABC", vec![2; 3], 3)
    );
    assert_eq!(states(&scheduler), [ReplicaState::Allocated; 3]);
}

#[test]
fn one_node_takes_all_and_none_leaves_them_waiting() {
    let [one, none] = ["A", ""].map(|nodes| allocated(nodes, vec![table(1, "...", 1)]));
    assert_eq!((&*layout(&one), one.adds), ("AAA", 3));
    assert_eq!(states(&none), [ReplicaState::Allocating; 3]);
}

#[test]
fn a_difference_of_one_is_even() {
    let scheduler = running("AB", 3);
    assert_eq!((&*layout(&scheduler), scheduler.moves.len()), ("ABA", 0));
}

#[test]
fn a_tick_moves_one_replica_of_one_table_unless_the_node_is_frozen() {
    let tick = |tables: u64, is_frozen: bool| {
        let mut scheduler = allocated("A", (1..=tables).map(|id| table(id, "..", 1)).collect());
        scheduler.settle(|_| {});
        scheduler.set_node("B", Some(State::Run));
        is_frozen.then(|| scheduler.freeze("B"));
        scheduler.tick();
        scheduler
    };
    let moving = tick(1, false);
    assert_eq!((&*layout(&moving), moving.versions()), ("ABA", vec![2; 3]));
    assert_eq!(
        states(&moving),
        [ReplicaState::Moving, ReplicaState::Allocated, ReplicaState::Running]
    );
    assert_eq!([tick(1, true).moves.len(), tick(2, false).moves.len()], [0, 1]);
}

#[test]
fn moves_to_one_node_are_a_freeze_apart() {
    let mut scheduler = running("A", 4);
    assert_eq!(after(&mut scheduler, "B", State::Run), ("BBAA".into(), 2));
    assert_eq!(scheduler.moves[1].at - scheduler.moves[0].at, 61);
}

#[test]
fn a_node_drains_and_fills_again() {
    let mut scheduler = running("A", 6);
    assert_eq!(after(&mut scheduler, "BC", State::Run), ("BCBCAA".into(), 4));
    assert_eq!(after(&mut scheduler, "A", State::Drain), ("BCBCBC".into(), 2));
    assert_eq!(after(&mut scheduler, "A", State::Run), ("AABCBC".into(), 2));
    assert_eq!(scheduler.versions(), [2; 6]);
}

#[test]
fn replicas_of_one_shard_are_not_kept_apart() {
    let mut scheduler = allocated("A", vec![table(1, "...", 3)]);
    scheduler.settle(|_| {});
    let (layout, moves) = after(&mut scheduler, "BC", State::Run);
    assert_eq!((["A", "B", "C"].map(|node| layout.matches(node).count()), moves), ([3; 3], 6));
    assert!(layout.ends_with("AAA"));
}

#[test]
fn a_lost_node_s_shard_is_allocated_again() {
    let mut scheduler = running("AB", 2);
    scheduler.set_node("A", None);
    assert_eq!(states(&scheduler), [ReplicaState::Allocating, ReplicaState::Running]);
    scheduler.settle(|_| {});
    assert_eq!((&*layout(&scheduler), scheduler.versions()), ("BB", vec![3, 2]));
}

#[test]
fn a_label_keeps_an_account_on_its_nodes() {
    let mut labelled = placement("AB", vec![table(1, "..", 1)]);
    for (node, account) in labelled.nodes.iter_mut().zip(["100", "1"]) {
        node.labels.insert("account".into(), vec![account.into()]);
    }
    let mut scheduler = Scheduler::new(&labelled, &[], Some("account"), 60);
    scheduler.settle(|_| {});
    assert_eq!(layout(&scheduler), "BB");
}

#[test]
fn new_metadata_replaces_every_replica() {
    let mut scheduler = running("A", 1);
    scheduler.redefine(&table(1, "..", 1));
    scheduler.settle(|_| {});
    assert_eq!((&*layout(&scheduler), scheduler.adds, scheduler.deletes), ("AA", 3, 1));
}

#[test]
fn a_drain_can_take_two_moves_where_one_would_do() {
    let scenario = Scenario {
        drain: vec!["C".into()],
        add: Vec::new(),
        freeze: "1m".parse().unwrap(),
        label: None,
    };
    let forecast = forecast(&placement("ABC", vec![table(1, "ABCA", 1)]), &scenario).unwrap();
    let moves: Vec<_> = forecast.moves.iter().map(|one| (one.shard, &*one.to)).collect();
    assert_eq!((moves, forecast.fewest_moves), (vec![(3, "A"), (1, "B")], 1));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6001), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_drain_ends_even_and_empty_and_no_shard_is_ever_unserved(
        tables in vec(("[A-E]{1,12}", 1..4_usize), 1..5),
        draining in "[B-E]{0,3}",
        freeze in 0..70_u64,
    ) {
        let tables = tables.iter().zip(1..).map(|((layout, replicas), id)| table(id, layout, *replicas));
        let mut scheduler = Scheduler::new(&placement("ABCDEF", tables.collect()), &[], None, freeze);
        let totals = |placement: &Placement| placement.tables.iter().map(|table| table.replicas().count()).collect::<Vec<_>>();
        let before = totals(&scheduler.placement());
        draining.chars().for_each(|node| scheduler.set_node(&node.to_string(), Some(State::Drain)));
        scheduler.settle(|now| {
            // A replica that is moving serves until its successor runs.
            let serves = |replica: &Replica| matches!(replica.state, ReplicaState::Running | ReplicaState::Moving);
            assert!(now.placement().tables.iter().flat_map(|table| table.shards.iter().flatten()).all(|shard| shard.replicas.iter().any(serves)));
        });
        let end = scheduler.placement();
        prop_assert_eq!(totals(&end), before);
        prop_assert_eq!(check(&end, &end, None), []);
        for table in &end.tables {
            let held = |node: char| table.counts().get(&*node.to_string()).copied().unwrap_or(0);
            let loads: Vec<_> = "ABCDEF".chars().filter(|node| !draining.contains(*node)).map(held).collect();
            prop_assert!(loads.iter().max().unwrap() - loads.iter().min().unwrap() <= 1 && draining.chars().all(|node| held(node) == 0));
        }
    }
}
