// The little of MPI that a count needs. One thread at a time may call these.
#pragma once

#include <string>

namespace yomikiri::mpi {

inline constexpr int kCoordinator = 0;

// Starts MPI, and ends it when it goes.
class World {
 public:
  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  int rank() const { return rank_; }
  int size() const { return size_; }

 private:
  int rank_ = 0;
  int size_ = 1;
};

struct Message {
  enum Kind : int { kWantUnit, kUnit, kResult, kGoodbye };

  int peer;
  Kind kind;
  std::string text;
};

void send(const Message& message);

// Sleeps between looks: MPI's own waiting would spin on a core that another thread could count on.
Message receive();

// Every rank gets the coordinator's text.
std::string broadcast(std::string text);

// Ends every rank.
[[noreturn]] void abort_all(int exit_code);

}  // namespace yomikiri::mpi
