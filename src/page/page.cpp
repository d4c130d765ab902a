#include "page/page.h"

#include <fmt/core.h>

#include "page/files.h"

namespace yomikiri::page {
namespace {

// Safe inside a JSON string, too.
std::string script_address(std::string_view script) {
  std::string address = "data:text/javascript;charset=utf-8,";
  for (const char c : script) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= ' ' && std::string_view("\"#%<\\").find(c) == std::string::npos;
    address += is_plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return address;
}

// Without a '<', no name or comment can end the element that holds the data.
std::string inert_json(std::string_view json) {
  std::string text;
  for (const char c : json)
    text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  return text;
}

}  // namespace

// The modules name each other as "#page/...". An import map gives each of those names its text.
std::string whole_page(std::string_view name, std::string_view json) {
  std::string body;
  std::string shared_styles;
  std::string own_styles;
  std::string imports;
  for (const auto& [path, text] : kFiles) {
    const std::string_view folder = path.substr(0, path.find('/'));
    if (folder != name && folder != "components" && folder != "styles") continue;
    if (path.ends_with(".html")) body = text;
    if (path.ends_with(".css")) (folder == name ? own_styles : shared_styles) += text;
    if (path.ends_with(".js")) {
      imports += fmt::format("{}\n\"#page/{}\":\"{}\"", imports.empty() ? "" : ",", path,
                             script_address(text));
    }
  }
  return fmt::format(
      "<!doctype html>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<link rel=\"icon\" href=\"data:,\">\n<title>Yomikiri</title>\n<style>\n{}{}</style>\n{}"
      "<script id=\"data\" type=\"application/json\">{}</script>\n"
      "<script type=\"importmap\">{{\"imports\":{{{}}}}}</script>\n"
      "<script type=\"module\">import \"#page/{}/main.js\";</script>\n",
      shared_styles, own_styles, body, inert_json(json), imports, name);
}

}  // namespace yomikiri::page
