// reader decode|dump PORT: reads one update with Thrift's generated code, as Impala's daemons do.
#include <arpa/inet.h>
#include <lz4.h>
#include <rapidjson/filewritestream.h>
#include <rapidjson/writer.h>
#include <thrift/protocol/TBinaryProtocol.h>
#include <thrift/transport/TBufferTransports.h>
#include <thrift/transport/TSocket.h>
#include <unistd.h>

#include "Subscriber.h"

using namespace apache::thrift;

static void dump(const peer::Delta& delta) {
  static char room[128 << 10];
  rapidjson::FileWriteStream output(stdout, room, sizeof room);
  struct Unflushed {
    using Ch = char;
    rapidjson::FileWriteStream& stream;
    void Put(char c) { stream.Put(c); }
    void Flush() {}
  } lines{output};
  rapidjson::Writer<Unflushed> json;
  auto memory = std::make_shared<transport::TMemoryBuffer>();
  protocol::TBinaryProtocolT<transport::TMemoryBuffer> decoder(memory);
  std::string plain;
  auto text = [&](const char* name, const std::string& value) { json.Key(name), json.String(value.data(), value.size()); };
  auto number = [&](const char* name, int64_t value) { json.Key(name), json.Int64(value); };
  for (const peer::Item& item : delta.items) {
    plain.resize(ntohl(*reinterpret_cast<const uint32_t*>(item.value.data())));
    LZ4_decompress_safe(item.value.data() + 4, plain.data(), item.value.size() - 4, plain.size());
    memory->resetBuffer(reinterpret_cast<uint8_t*>(plain.data()), plain.size());
    peer::CatalogObject object;
    object.read(&decoder);
    const peer::Partition& partition = object.hdfs_partition;
    json.Reset(lines), json.StartObject();
    text("topic", delta.topic), text("key", item.key), number("size", item.value.size());
    json.Key("value"), json.StartObject();
    json.Key("type"), json.String(object.kind == 11 ? "HDFS_PARTITION" : "UNKNOWN");
    number("catalog_version", object.catalog_version);
    json.Key("hdfs_partition"), json.StartObject();
    number("id", partition.id), text("db_name", partition.db_name), text("tbl_name", partition.tbl_name);
    text("partition_name", partition.partition_name), number("prev_id", partition.prev_id);
    json.EndObject(), number("last_modified_time_ms", object.last_modified_time_ms);
    json.EndObject(), json.EndObject(), output.Put('\n');
  }
  output.Flush();
}

int main(int, char** arguments) {
  auto limits = std::make_shared<TConfiguration>(INT32_MAX);
  auto socket = std::make_shared<transport::TSocket>("127.0.0.1", atoi(arguments[2]), limits);
  auto buffered = std::make_shared<transport::TBufferedTransport>(socket, 256 << 10, limits);
  protocol::TBinaryProtocolT<transport::TBufferBase> input(buffered);
  buffered->open();
  std::string method;
  protocol::TMessageType kind;
  int32_t sequence;
  input.readMessageBegin(method, kind, sequence);
  peer::Subscriber_UpdateState_args call;
  call.read(&input);
  const peer::Delta& delta = call.update.deltas.begin()->second;
  if (std::string(arguments[1]) == "dump") dump(delta);
  else printf("%zu\n", delta.items.size());
  // Freeing each entry would only add to its time.
  fflush(stdout), _exit(0);
}
