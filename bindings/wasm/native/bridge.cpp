#include "bridge.h"

#include <new>

// See host.js.
extern "C" void host_send(int kind, const char* bytes, std::size_t length);
extern "C" bool host_is_stopped();

namespace yomikiri::wasm {
namespace {

enum Kind { kAnswer, kProgress, kBytes, kInputError, kFailure };  // As in src/core.ts

struct Instance {
  std::string request;
  Files files;
  Session session;
};

Instance& instance() {
  static Instance only;
  return only;
}

void send(Kind kind, std::string_view bytes) { host_send(kind, bytes.data(), bytes.size()); }

void send_json(Kind kind, const Json& json) {
  send(kind, json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json answer(const Json& request) {
  static const Methods methods = [] {
    Methods all;
    for (const auto add : {add_rules, add_records, add_player, add_mates, add_review}) add(all);
    return all;
  }();
  return methods.at(request.at("method"))(
      {request.at("arguments"), instance().files, instance().session});
}

}  // namespace

void send_progress(const Json& progress) { send_json(kProgress, progress); }
void send_bytes(std::string_view bytes) { send(kBytes, bytes); }
bool is_stopped() { return host_is_stopped(); }

std::int64_t number_in(const Json& object, const char* name, std::int64_t lowest,
                       std::int64_t highest, std::int64_t absent) {
  const auto field = object.find(name);
  if (field == object.end()) return absent;
  if (field->is_number() && field->get<double>() >= static_cast<double>(lowest) &&
      field->get<double>() <= static_cast<double>(highest)) {
    return field->get<std::int64_t>();
  }
  throw InputError(std::string(name) + " must be a number from " + std::to_string(lowest) + " to " +
                   std::to_string(highest) + ", not " + field->dump());
}

// Room for the request (slot 0) or a file. Null if there is not enough memory.
extern "C" char* yomikiri_input(int slot, std::size_t length) {
  std::string& input = slot == 0 ? instance().request : instance().files.at(slot - 1);
  try {
    input.resize(length);
    return input.data();
  } catch (const std::exception&) {
    return nullptr;
  }
}

extern "C" void yomikiri_call() {
  try {
    send_json(kAnswer, answer(Json::parse(instance().request)));
  } catch (const InputError& error) {
    send(kInputError, error.what());
  } catch (const Json::exception& error) {
    send(kInputError, std::string("an argument has the wrong form: ") + error.what());
  } catch (const std::bad_alloc&) {
    send(kFailure, "out of memory");
  } catch (const std::exception& error) {
    send(kFailure, error.what());
  }
  for (std::string& file : instance().files) std::string().swap(file);
}

}  // namespace yomikiri::wasm
