#include "perft/journal/ledger.h"

#include <gtest/gtest.h>

#include "base/io/files.h"
#include "perft/journal/audit.h"
#include "perft/plain_perft.h"
#include "shogi/rules/game.h"
#include "support/errors.h"
#include "support/files.h"

namespace yomikiri::perft {
namespace {

using test::refuses;

const Counts kStartDepth5{19'861'490, 113'680, 57'214, 71'434, 0};

Job start_job(int depth = 5, const Options& options = {}, std::optional<int> split = {}) {
  return Job::plan(Game().board(), depth, options, split);
}

Counts finish(Ledger&& ledger, const Options& options = {}) {
  ledger.complete(5, options);
  return total_of(ledger.branches(5));
}

std::string journal_text(const std::filesystem::path& checkpoint) {
  return read_file(journal_path(checkpoint), kMebibyte);
}

TEST(Ledger, EverySplitAndSeedGivesTheSameCount) {
  for (int ply = 1; ply <= 4; ++ply) {
    for (const std::size_t hash : {std::size_t{0}, 64 * kMebibyte}) {
      const Options options{Columns::kAll, 2, hash, {}, static_cast<std::uint64_t>(ply)};
      EXPECT_EQ(finish(Ledger(start_job(5, options, ply)), options), kStartDepth5);
    }
  }
}

TEST(Ledger, ResumesFromAJournalCutAnywhere) {
  const test::TempDir folder;
  finish(Ledger(start_job(), folder.path()));
  const std::string whole = journal_text(folder.path());
  for (const std::size_t kept :
       {std::size_t{0}, std::size_t{7}, std::size_t{40}, whole.size() / 2, whole.size() - 1}) {
    write_file(journal_path(folder.path()), whole.substr(0, kept));
    EXPECT_EQ(finish(Ledger(start_job(), folder.path())), kStartDepth5) << kept;
    EXPECT_TRUE(read_journal(folder.path()).bad_lines.empty());
  }
  const std::vector<bool> pending = Ledger(start_job(), folder.path()).pending(5);
  EXPECT_EQ(std::count(pending.begin(), pending.end(), true), 0);
}

TEST(Ledger, NamesADamagedLineAndCountsItAgain) {
  const test::TempDir folder;
  finish(Ledger(start_job(), folder.path()));
  std::string text = journal_text(folder.path());
  text[text.find('\n') + 7] ^= 1;
  write_file(journal_path(folder.path()), text);
  const std::vector<std::string> checkpoint = {folder.path()};
  EXPECT_TRUE(refuses([&] { return MergedJournal(checkpoint).finished().branches(5); }, "line 2"));
  Ledger ledger(start_job(), folder.path());
  ASSERT_EQ(ledger.warnings().size(), 1U);
  EXPECT_TRUE(test::mentions(ledger.warnings()[0], "line 2"));
  EXPECT_TRUE(refuses([&] { ledger.branches(5); }, "1 of the"));
  EXPECT_EQ(finish(std::move(ledger)), kStartDepth5);
  EXPECT_EQ(total_of(MergedJournal(checkpoint).finished().branches(5)), kStartDepth5);
}

TEST(Ledger, RefusesAnotherCountAndASecondProcess) {
  const test::TempDir folder;
  const auto open = [&](const Job& job) {
    return [&] { const Ledger ledger(job, folder.path(), true); };
  };
  {
    const Ledger first(start_job(), folder.path());
    EXPECT_TRUE(refuses(open(start_job()), "in use"));
  }
  const std::string before = journal_text(folder.path());
  EXPECT_TRUE(refuses(open(start_job(6)), "depth 5, not 6"));
  EXPECT_TRUE(refuses(open(start_job(5, {Columns::kNodes})), "five columns"));
  EXPECT_TRUE(refuses(open(start_job(5, {}, 3)), "another split"));
  EXPECT_TRUE(refuses(open(Job::plan(parse_game("startpos moves 7g7f").board(), 5, {})),
                      "another position"));
  EXPECT_EQ(journal_text(folder.path()), before);
  for (const char* foreign : {"my notes", "yomikiri-perft\t2\tmore\n"}) {
    write_file(journal_path(folder.path()), foreign);
    EXPECT_TRUE(refuses(open(start_job()), "cannot use"));
    EXPECT_EQ(journal_text(folder.path()), foreign);
  }
}

TEST(Ledger, MergesShardsOnlyIfEveryUnitIsThereOnce) {
  const test::TempDir folder;
  const std::vector<std::string> parts = {folder / "1", folder / "2", folder / "3"};
  for (int index = 1; index <= 3; ++index) {
    Ledger(start_job(), parts[index - 1]).complete(5, {}, {index, 3});
  }
  Ledger(start_job(5, {}, 3), folder / "other").complete(5, {}, {3, 3});
  const auto merge = [](const std::vector<std::string>& some) {
    return total_of(MergedJournal(some).finished().branches(5));
  };
  EXPECT_EQ(merge(parts), kStartDepth5);
  EXPECT_TRUE(refuses([&] { merge({parts[0], parts[1]}); }, "missing"));
  EXPECT_TRUE(refuses([&] { merge({parts[0], parts[1], parts[2], parts[1]}); }, "doubles"));
  EXPECT_TRUE(refuses([&] { merge({parts[0], parts[1], folder / "other"}); }, "another split"));
}

TEST(Ledger, AnAuditFindsAWrongUnitAndOneWronglyEmpty) {
  const test::TempDir folder;
  const std::vector<std::string> checkpoint = {folder.path()};
  Ledger(start_job(4), folder.path()).complete(4, {});
  const auto failures = [&](int units) {
    return std::ranges::count(audit(MergedJournal(checkpoint), 4, units, 9, {}), false,
                              &AuditedUnit::agrees);
  };
  EXPECT_EQ(audit(MergedJournal(checkpoint), 4, 3, 9, {}).size(), 3U);
  EXPECT_EQ(failures(kMaxUnits), 0);

  const JournalFormat format(start_job(4));
  std::vector<UnitResult> units = read_journal(folder.path()).units;
  std::erase_if(units, [](const UnitResult& unit) { return unit.branches.empty(); });
  ++units.at(0).branches.at(0).second.checks;
  write_file(journal_path(folder.path()),
             format.header() + format.write(units[0]) + format.write(units[1]));
  EXPECT_EQ(failures(2), 1);
  units[0].branches.clear();
  write_file(journal_path(folder.path()),
             format.header() + format.write(units[0]) + format.write(units[1]));
  EXPECT_EQ(failures(1), 1);
}

// Written by the first version of the format. It must open, and its units must mean the same.
TEST(Ledger, FinishesAJournalOfVersionOne) {
  const test::TempDir folder;
  write_file(
      journal_path(folder.path()),
      "yomikiri-perft\t1\tlnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - "
      "1\tall\t1:8:1\t1:8:1\t1:8:1\t1:8:1\t2:256:1\tc990245b8d44a95b\n"
      "5\t133\t160\t1g1f 29012 33 1 2 0\t1i1h 21992 32 1 2 0\t2g2f 26972 33 1 2 0\t2h1h 25202 32 1 "
      "2 0\t2h3h 24272 32 1 2 0\t2h4h 22952 32 1 2 0\t2h5h 22862 32 1 2 0\t2h6h 22502 32 1 2 "
      "0\t2h7h 23522 32 1 2 0\t3g3f 27452 34 1 2 0\t3i3h 16052 32 1 2 0\t3i4h 17492 32 1 2 0\t4g4f "
      "25681 89 1 2 0\t4i3h 16022 32 1 2 0\t4i4h 18842 32 1 2 0\t4i5h 18692 32 1 2 0\t5g5f 25712 "
      "33 1 2 0\t5i4h 19982 32 1 2 0\t5i5h 21662 32 1 2 0\t5i6h 22802 32 1 2 0\t6g6f 25590 2 0 0 "
      "0\t6i5h 18512 32 1 2 0\t6i6h 21362 32 1 2 0\t6i7h 21062 32 1 2 0\t7g7f 35844 1226 152 169 "
      "0\t7i6h 21302 32 1 2 0\t7i7h 22712 32 1 2 0\t8g8f 25472 33 1 2 0\t9g9f 31054 92 32 9 "
      "0\t9i9h 25472 32 1 2 0\t04a8911e173ae11e\n");
  Ledger ledger(start_job(), folder.path());
  EXPECT_TRUE(ledger.warnings().empty());
  EXPECT_EQ(ledger.units_taken_up(), 1U);
  EXPECT_EQ(finish(std::move(ledger)), kStartDepth5);
}

}  // namespace
}  // namespace yomikiri::perft
