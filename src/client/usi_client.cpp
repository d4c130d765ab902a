#include "client/usi_client.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

// USI has no word for either. An "error:" is a setting that was not applied, as Yomikiri and
// Stockfish use it. YaneuraOu says "Error!" of what it can do without, and otherwise leaves.
enum class Complaint : std::uint8_t { kNone, kWarning, kError };

std::string_view message_of(std::string_view line) {
  std::string_view rest = line;
  return trim(take_word(rest) == "info" && take_word(rest) == "string" ? rest : line);
}

Complaint complaint_in(std::string_view line) {
  const std::string start = to_lower(message_of(line).substr(0, 8));
  if (start.starts_with("error:")) return Complaint::kError;
  return start.starts_with("error") || start.starts_with("warning") ? Complaint::kWarning
                                                                    : Complaint::kNone;
}

}  // namespace

UsiClient::UsiClient(std::string_view command, const std::filesystem::path& folder,
                     std::chrono::milliseconds patience, std::function<bool()> is_stopped)
    : process_(command, folder, {}, std::move(is_stopped)), patience_(patience) {
  constexpr std::string_view kIdName = "id name ";
  for (const std::string& line : ask("usi", "usiok")) {
    if (line.starts_with(kIdName)) name_ = trim(to_utf8(line.substr(kIdName.size())));
    if (auto option = parse_option_line(line)) options_.push_back(std::move(*option));
  }
}

UsiClient::~UsiClient() {
  try {
    process_.write("quit\n", deadline_in(std::chrono::milliseconds(0)));
    process_.stop(std::chrono::seconds(1));
  } catch (const std::exception&) {
    // It is dead or deaf, and is killed with process_.
  }
}

const DeclaredOption* UsiClient::find_option(std::string_view name) const {
  const auto found = std::ranges::find(options_, name, &DeclaredOption::name);
  return found == options_.end() ? nullptr : &*found;
}

void UsiClient::set_option(std::string_view name, std::string_view value) {
  const DeclaredOption* option = find_option(name);
  if (option == nullptr && name != "USI_Hash" && name != "USI_Ponder") {
    throw InputError(
        fmt::format("there is no option {}{}", quote(name), suggest_option(name, options_)));
  }
  if (value.find_first_of("\r\n") != std::string_view::npos) {
    throw InputError(fmt::format("the value of option {} holds a line break", quote(name)));
  }
  const std::string text =
      option != nullptr ? checked_option_value(*option, value) : std::string(value);
  send(option != nullptr && option->type == "button"
           ? fmt::format("setoption name {}", name)
           : fmt::format("setoption name {} value {}", name, text));
}

std::vector<std::string> UsiClient::wait_until_ready() {
  std::vector<std::string> warnings;
  for (const std::string& line : ask("isready", "readyok")) {
    const Complaint complaint = complaint_in(line);
    if (complaint == Complaint::kNone) continue;
    warnings.push_back(quote_line(message_of(line)));
    // USI_Ponder is sent unasked, to engines that may not know it.
    if (complaint == Complaint::kError && line.find("USI_Ponder") == line.npos)
      throw InputError("it reports " + warnings.back());
  }
  return warnings;
}

void UsiClient::send(std::string_view line) {
  process_.write(std::string(line) + '\n', deadline_in(patience_));
}

std::vector<std::string> UsiClient::ask(std::string_view question, std::string_view answer) {
  std::vector<std::string> lines;
  try {
    send(question);
    const Deadline deadline = deadline_in(patience_);
    while (std::optional<std::string> line = read_line(deadline)) {
      if (trim(*line) == answer) return lines;
      if (!trim(*line).empty()) lines.push_back(std::move(*line));
    }
  } catch (const EngineFault& fault) {
    // An engine that cannot load a file tends to say so and leave.
    const std::string last = lines.empty() ? "" : "; its last line was " + quote_line(lines.back());
    throw EngineFault(fault.kind(), fmt::format("{} before '{}'{}", fault.what(), answer, last));
  }
  throw EngineFault(EngineFault::kHang, fmt::format("did not answer '{}' within {:g} s", question,
                                                    static_cast<double>(patience_.count()) / 1000));
}

std::optional<SearchReply> UsiClient::go(std::string_view position, std::string_view go_command,
                                         std::chrono::milliseconds wait) {
  using std::chrono::steady_clock;
  const std::string request = fmt::format("{}\n{}\n", position, go_command);
  const steady_clock::time_point start = steady_clock::now();
  process_.write(request, start + wait);
  SearchReply reply;
  std::string error;
  while (const std::optional<std::string> line = read_line(start + wait)) {
    if (!trim(*line).starts_with("bestmove")) {
      if (complaint_in(*line) == Complaint::kError) error = quote_line(message_of(*line));
      read_info_line(*line, reply.report);
      read_choice_line(*line, reply.choices);
      continue;
    }
    reply.elapsed = std::chrono::ceil<std::chrono::microseconds>(steady_clock::now() - start);
    const std::vector<std::string_view> words = split_words(*line);
    if (words.size() > 1) reply.best_move = words[1];
    if (reply.best_move == "resign" && !error.empty()) {
      throw EngineFault(EngineFault::kCrash, "gave up after reporting " + error);
    }
    return reply;
  }
  return std::nullopt;
}

}  // namespace yomikiri
