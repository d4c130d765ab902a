// Another USI engine, searching for a review.
#pragma once

#include <memory>
#include <string_view>

#include "match/engine_spec.h"
#include "review/analysis/analyst.h"

namespace yomikiri::workflows {

// Reads an engine as a match does. A limit of its own, which it need not have, replaces `effort`.
// Throws InputError.
match::EngineSpec parse_analyst_spec(std::string_view text, review::Effort& effort);

// The engine starts when it is first needed. Whatever goes wrong with it is an InputError.
std::unique_ptr<review::Analyst> usi_analyst(match::EngineSpec spec, player::Notice notice);

}  // namespace yomikiri::workflows
