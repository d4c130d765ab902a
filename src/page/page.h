// Web pages that need no other file. The scripts beside this header go in as they are written.
#pragma once

#include <string>
#include <string_view>

namespace yomikiri::page {

// The page whose folder is `name`, "review" or "mates", with `json` for its script to show.
std::string whole_page(std::string_view name, std::string_view json);

}  // namespace yomikiri::page
