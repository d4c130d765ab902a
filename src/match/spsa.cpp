#include "match/spsa.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.h"
#include "match/openings/openings.h"
#include "match/referee.h"
#include "match/workers.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

// Spall's decay exponents for the nudges and for the gain.
constexpr double kNudgeDecay = 0.101;
constexpr double kGainDecay = 0.602;

TunedParameter parameter_of(const DeclaredOption& option, const Options& given) {
  std::string start = option.default_value;
  for (const auto& [name, value] : given) {
    if (name == option.name) start = value;
  }
  TunedParameter parameter{option.name, parse_number<double>(start).value_or(0),
                           static_cast<double>(option.min.value_or(0)),
                           static_cast<double>(option.max.value_or(0))};
  parameter.nudge = std::max((parameter.max - parameter.min) / 20, 0.5);
  return parameter;
}

void narrow_parameter(TunedParameter& parameter, std::string_view figures) {
  const std::vector<std::string_view> fields = split(figures, ',');
  if (fields.size() != 4) throw InputError("expected NAME=START,MIN,MAX,NUDGE");
  const auto figure = [&](int i) { return parse_number<double>(trim(fields[i])).value_or(NAN); };
  const double min = std::ceil(figure(1));
  const double max = std::floor(figure(2));
  if (!(min >= parameter.min && max <= parameter.max)) {
    throw InputError(fmt::format("MIN and MAX must lie within the option's range, {} to {}",
                                 parameter.min, parameter.max));
  }
  parameter = {parameter.name, figure(0), min, max, figure(3)};
}

void check_parameter(const TunedParameter& parameter) {
  if (!(parameter.min < parameter.max && parameter.start >= parameter.min &&
        parameter.start <= parameter.max && parameter.nudge > 0 &&
        parameter.nudge <= parameter.max - parameter.min)) {
    throw InputError(fmt::format("{} needs a range that holds its start and a nudge above 0",
                                 quote(parameter.name)));
  }
}

Settings spsa_settings(const SpsaPlan& plan, const Spsa& spsa) {
  Settings settings = settings_of(plan.conditions);
  add_engine_settings(settings, "engine", plan.engine);
  settings["pairs"] = std::to_string(plan.pairs);
  settings["rate"] = fmt::format("{}", plan.rate);
  for (const TunedParameter& tuned : spsa.parameters()) {
    settings["tune." + tuned.name] =
        fmt::format("{},{},{},{}", tuned.start, tuned.min, tuned.max, tuned.nudge);
  }
  return settings;
}

}  // namespace

std::vector<TunedParameter> choose_parameters(const std::vector<std::string>& requests,
                                              const std::vector<DeclaredOption>& declared,
                                              const Options& given) {
  // By name, so that a later request refines an earlier one and the order changes nothing else.
  std::map<std::string, TunedParameter> chosen;
  for (const std::string& request : requests) {
    const std::size_t equals = request.find('=');
    const std::string name = request.substr(0, equals);
    const auto is_meant = [&](const DeclaredOption& option) {
      return option.type == "spin" &&
             (name.ends_with('*') ? option.name.starts_with(name.substr(0, name.size() - 1))
                                  : option.name == name);
    };
    try {
      if (std::ranges::none_of(declared, is_meant)) {
        throw InputError("the engine has no such spin option; is it a tuning build?");
      }
      for (const DeclaredOption& option : declared) {
        if (!is_meant(option)) continue;
        TunedParameter& parameter = chosen[option.name] = parameter_of(option, given);
        if (equals != std::string::npos) narrow_parameter(parameter, request.substr(equals + 1));
        check_parameter(parameter);
        parameter.value = parameter.start;
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("cannot tune {}: {}", quote(request), error.what()));
    }
  }
  std::vector<TunedParameter> parameters;
  parameters.reserve(chosen.size());
  for (const auto& [name, parameter] : chosen) parameters.push_back(parameter);
  return parameters;
}

double Spsa::nudge_scale(std::int64_t pair) const {
  return std::pow(static_cast<double>(pairs_) / static_cast<double>(pair + 1), kNudgeDecay);
}

std::vector<Spsa::Perturbation> Spsa::perturbations(std::int64_t pair) const {
  Random random = Random::for_part(~seed_, pair);
  std::vector<Perturbation> all;
  for (const TunedParameter& parameter : parameters_) {
    const double sign = random.below(2) == 0 ? 1 : -1;
    all.push_back({sign * parameter.nudge * nudge_scale(pair), random.fraction()});
  }
  return all;
}

// Options are whole numbers. Rounding at random keeps a fractional value's mean.
std::array<Options, 2> Spsa::sides(std::int64_t pair) const {
  const std::vector<Perturbation> changes = perturbations(pair);
  std::array<Options, 2> options;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const TunedParameter& parameter = parameters_[i];
    for (const int side : {0, 1}) {
      const double exact = parameter.value + (side == 0 ? 1 : -1) * changes[i].offset;
      const double whole =
          std::clamp(std::floor(exact + changes[i].rounding), parameter.min, parameter.max);
      options[side].emplace_back(parameter.name, std::to_string(std::llround(whole)));
    }
  }
  return options;
}

void Spsa::apply(const SpsaStep& step) {
  const auto pairs = static_cast<double>(pairs_);
  const double stability = pairs / 10;
  const double gain_scale = std::pow(
      (stability + pairs) / (stability + static_cast<double>(step.number + 1)), kGainDecay);
  const double rate = rate_ * gain_scale / std::pow(nudge_scale(step.number), 2);
  const std::vector<Perturbation> changes = perturbations(step.number);
  const int lead = step.faults == 0 ? step.lead : 0;  // A crash says nothing of the values.
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    TunedParameter& parameter = parameters_[i];
    parameter.value =
        std::clamp(parameter.value + rate * lead * changes[i].offset, parameter.min, parameter.max);
  }
  ++pairs_played_;
  faults_ += step.faults;
}

Spsa tune(const SpsaPlan& plan, const std::function<void(const Spsa&)>& on_pair) {
  const Conditions& conditions = plan.conditions;
  const auto declared = Contestant(plan.engine, conditions.rules).declared_options();
  Spsa spsa(choose_parameters(plan.requests, declared, plan.engine.options), plan.pairs, plan.rate,
            conditions.seed);
  std::set<std::int64_t> saved;
  std::optional<LogFile> journal;
  if (plan.journal) {
    journal =
        open_spsa_journal(*plan.journal, spsa_settings(plan, spsa), [&](const SpsaStep& step) {
          if (saved.insert(step.number).second) spsa.apply(step);
        });
  }
  const OpeningOrder openings(conditions);
  std::atomic<std::int64_t> next = 0;
  Workers workers;
  workers.run(plan.concurrency, [&] {
    Contestant first(plan.engine, conditions.rules);
    Contestant second(plan.engine, conditions.rules);
    for (std::int64_t pair = next++; pair < plan.pairs && !workers.is_stopping(); pair = next++) {
      if (saved.contains(pair)) continue;
      const std::array<Options, 2> options = workers.alone([&] { return spsa.sides(pair); });
      first.set_options(options[0]);
      second.set_options(options[1]);
      SpsaStep step{pair};
      for (const std::int64_t number : {2 * pair, 2 * pair + 1}) {
        const PlayedGame game = play_game(first, second, conditions.rules, openings.of_pair(pair),
                                          number, conditions.seed);
        step.lead += game.half_points() - 1;
        step.faults += is_fault(game.outcome.ending) ? 1 : 0;
      }
      workers.alone([&] {
        if (journal) journal->append(journal_line(step));
        spsa.apply(step);
        if (on_pair) on_pair(spsa);
      });
    }
  });
  return spsa;
}

}  // namespace yomikiri::match
