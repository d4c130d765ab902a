#include "mpi/messages.h"

#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <optional>
#include <thread>

#include "yomikiri/error.h"

namespace yomikiri::mpi {

World::World() {
  int granted = 0;
  if (MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &granted) != MPI_SUCCESS) {
    throw InputError("cannot start MPI");
  }
  if (granted < MPI_THREAD_SERIALIZED) {
    MPI_Finalize();
    throw InputError("this MPI library does not offer MPI_THREAD_SERIALIZED, which perft needs");
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
}

World::~World() { MPI_Finalize(); }

void send(const Message& message) {
  MPI_Send(message.text.data(), static_cast<int>(message.text.size()), MPI_CHAR, message.peer,
           message.kind, MPI_COMM_WORLD);
}

static std::optional<Message> try_receive() {
  int arrived = 0;
  MPI_Status status;
  // Open MPI looks for a match before it takes in what has come, so one probe can miss it.
  for (int probe = 0; probe < 2 && arrived == 0; ++probe) {
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
  }
  if (arrived == 0) return std::nullopt;
  int size = 0;
  MPI_Get_count(&status, MPI_CHAR, &size);
  Message message{status.MPI_SOURCE, static_cast<Message::Kind>(status.MPI_TAG),
                  std::string(size, '\0')};
  MPI_Recv(message.text.data(), size, MPI_CHAR, message.peer, message.kind, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return message;
}

Message receive() {
  using std::chrono::microseconds;
  for (microseconds pause(100);; pause = std::min(2 * pause, microseconds(2000))) {
    if (std::optional<Message> message = try_receive()) return std::move(*message);
    std::this_thread::sleep_for(pause);
  }
}

std::string broadcast(std::string text) {
  int size = static_cast<int>(text.size());
  MPI_Bcast(&size, 1, MPI_INT, kCoordinator, MPI_COMM_WORLD);
  text.resize(size);
  MPI_Bcast(text.data(), size, MPI_CHAR, kCoordinator, MPI_COMM_WORLD);
  return text;
}

void abort_all(int exit_code) {
  MPI_Abort(MPI_COMM_WORLD, exit_code);
  std::_Exit(exit_code);
}

}  // namespace yomikiri::mpi
