"""What an operator would write today, on Thrift's generated code with its C accelerator.

script.py dump PORT | roles WEB... | topics WEB | nodes PORT
"""
import json
import socket
import sys
import threading
import urllib.request

from peer import Statestore, Subscriber, ttypes
from thrift.protocol.TBinaryProtocol import TBinaryProtocolAccelerated
from thrift.transport import TSocket, TTransport


def protocol(transport):
    return TBinaryProtocolAccelerated(transport, fallback=False)


def connect(port):
    transport = TTransport.TBufferedTransport(TSocket.TSocket("127.0.0.1", int(port)), 256 << 10)
    transport.open()
    return protocol(transport)


def page(web, path):
    return json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{web}/{path}?json"))


def dump(port):
    import lz4.block

    source, call = connect(port), Subscriber.UpdateState_args()
    source.readMessageBegin()
    call.read(source)
    encode = json.JSONEncoder(separators=(",", ":")).encode
    for topic, delta in call.update.deltas.items():
        for item in delta.items:
            plain = lz4.block.decompress(item.value[4:], int.from_bytes(item.value[:4], "big"))
            found = ttypes.CatalogObject()
            found.read(protocol(TTransport.TMemoryBuffer(plain)))
            value = {
                "type": "HDFS_PARTITION" if found.kind == 11 else "UNKNOWN",
                "catalog_version": found.catalog_version,
                "hdfs_partition": vars(found.hdfs_partition),
                "last_modified_time_ms": found.last_modified_time_ms,
            }
            sys.stdout.write(encode({"topic": topic, "key": item.key.decode(), "size": len(item.value), "value": value}) + "\n")


def roles(*webs):
    for web in webs:
        print(web, page(web, "jsonmetrics")["statestore.active-status"])


def topics(web):
    for topic in page(web, "topics")["topics"]:
        print(topic["topic_id"], topic["num_entries"])


def nodes(port):
    listener, has_come = socket.create_server(("127.0.0.1", 0)), threading.Event()

    class Handler:
        def UpdateState(self, update):
            for delta in update.deltas.values():
                print(*(item.key.decode() for item in delta.items), sep="\n")
            has_come.set()
            return ttypes.UpdateReply(ttypes.Status(0), [])

        def Heartbeat(self, _):
            return ttypes.Reply(ttypes.Status(0))

    def serve():
        caller = TSocket.TSocket()
        caller.setHandle(listener.accept()[0])
        threading.Thread(target=serve, daemon=True).start()
        line = protocol(TTransport.TBufferedTransport(caller))
        Subscriber.Processor(Handler()).process(line, line)

    def register(callback, interests):
        statestore.RegisterSubscriber(ttypes.Registration(1, "script", ttypes.Address("127.0.0.1", callback), interests, 0))

    threading.Thread(target=serve, daemon=True).start()
    statestore = Statestore.Client(connect(port))
    register(listener.getsockname()[1], [ttypes.Interest("impala-membership", False, False)])
    has_come.wait()
    register(0, [])


globals()[sys.argv[1]](*sys.argv[2:])
