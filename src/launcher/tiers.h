#pragma once

#include <string>
#include <vector>

namespace yomikiri {

// The best first. scripts/package.sh builds them all, and bindings/python some.
inline std::vector<std::string> supported_tiers() {
  const bool v2 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool v3 = v2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                  __builtin_cpu_supports("fma");
  const bool v4 = v3 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl");
  const bool vnni = v4 && __builtin_cpu_supports("avx512vnni") &&
                    __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
                    __builtin_cpu_supports("avx512vpopcntdq");
  std::vector<std::string> tiers;
  if (vnni) tiers.emplace_back("x86-64-v4-vnni");
  if (v4) tiers.emplace_back("x86-64-v4");
  if (v3) tiers.emplace_back("x86-64-v3");
  if (v2) tiers.emplace_back("x86-64-v2");
  tiers.emplace_back("x86-64");
  return tiers;
}

}  // namespace yomikiri
