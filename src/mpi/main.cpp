#include <memory>

#include "base/os/system.h"
#include "cli/program.h"
#include "mpi/ranks.h"

namespace yomikiri::mpi {
namespace {

cli::Command ranked_perft_command() {
  const auto flags = std::make_shared<cli::PerftFlags>();
  cli::Command command = cli::describe_perft(*flags);
  flags->threads = 1;  // MPI usually starts a rank for each core.
  command.examples =
      "  mpirun -n 8 yomikiri-mpi perft 9 --checkpoint run\n\n"
      "--threads (default here: 1) and --hash are for each rank.";
  command.run = [flags] {
    const World world;
    return world.rank() == kCoordinator ? coordinate(world, *flags) : assist(*flags);
  };
  return command;
}

}  // namespace
}  // namespace yomikiri::mpi

int main(int argc, char** argv) {
  using namespace yomikiri;
  return cli::exit_code_of([&] {
    return cli::run_command_line({"yomikiri-mpi",
                                  "Yomikiri's perft on the ranks of an MPI job.",
                                  "mpirun -n 8 yomikiri-mpi perft 9 --checkpoint run",
                                  {mpi::ranked_perft_command()}},
                                 os::start_program(argc, argv));
  });
}
