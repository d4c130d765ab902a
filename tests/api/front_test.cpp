// What a front, such as a GUI or another language, needs of the library.
#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "base/io/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "yomikiri/mate.h"
#include "yomikiri/review.h"

namespace yomikiri::test {
namespace {

using Type = Position::PieceType;

TEST(Front, SeesPiecesHandsAndTypedMoves) {
  Position position("startpos moves 7g7f 3c3d");
  const Position::Move exchange = position.parse_move("8h2b+");
  EXPECT_EQ(exchange, (Position::Move{{{8, 8}}, {2, 2}, Type::kBishop, true, Type::kBishop}));
  position.play_move(exchange);
  EXPECT_EQ(position.at({2, 2}), (Position::Piece{Position::Color::kBlack, Type::kHorse}));
  EXPECT_EQ(position.at({8, 8}), std::nullopt);
  EXPECT_EQ(position.in_hand(Position::Color::kBlack, Type::kBishop), 1);
  EXPECT_EQ(position.in_hand(Position::Color::kBlack, Type::kHorse), 0);
  EXPECT_EQ(position.side_to_move(), Position::Color::kWhite);
  EXPECT_EQ(position.move_number(), 4);
  EXPECT_EQ(position.japanese("3a2b"), "△同　銀");
  position.play("3a2b");
  std::vector<std::string> words;
  for (const Position::Move& move : position.typed_legal_moves()) words.push_back(move.usi());
  EXPECT_EQ(words, position.legal_moves());
  EXPECT_TRUE(refuses([&] { position.at({0, 10}); }, "no square"));
  EXPECT_TRUE(refuses([&] { position.play_move({{}, {5, 5}, Type::kKing}); }, "cannot be dropped"));
}

TEST(Front, GivesTranspositionsOneKey) {
  const auto key = [](const std::string& moves) {
    return Position("startpos moves " + moves).key();
  };
  EXPECT_EQ(key("7g7f 3c3d 2g2f"), key("2g2f 3c3d 7g7f"));
  EXPECT_NE(key("7g7f 3c3d 2g2f"), key("7g7f 8c8d 2g2f"));
}

TEST(Front, FollowsAndStopsASearch) {
  Player player;
  player.set_lines(3);
  std::vector<int> depths;
  const SearchResult result = player.search(Position(), {}, [&](const SearchResult& so_far) {
    EXPECT_EQ(so_far.lines.size(), 3U);
    depths.push_back(so_far.lines.at(0).depth);
    if (depths.size() == 3) player.stop();
  });
  EXPECT_EQ(depths, (std::vector{1, 2, 3}));
  EXPECT_EQ(result.best_move, result.lines.at(0).moves.at(0));
  EXPECT_EQ(player.search(Position(), {.depth = 2, .moves = {"1i1h"}}).best_move, "1i1h");
  EXPECT_TRUE(refuses([&] { player.search(Position(), {.moves = {"1i1a"}}); }, "1i1a"));
  player.set_skill(0);
  player.set_opening("none");
  EXPECT_EQ(player.search(Position(), {}).lines.at(0).depth, 1);
}

TEST(Front, AsksOnTheCallersThreadWhetherToStop) {
  int asked = 0;
  const auto is_stopped = [&, caller = std::this_thread::get_id()] {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    return ++asked >= 20;
  };
  EXPECT_FALSE(Player({.threads = 2}).search(Position(), {.is_stopped = is_stopped}).lines.empty());
  EXPECT_GE(asked, 20);
}

TEST(Front, PlaysTheOpeningThatIsChosen) {
  Player player({.opening = "climbing-silver"});
  const SearchResult result = player.search(Position(), {.depth = 1});
  EXPECT_EQ(result.best_move, "2g2f");
  EXPECT_TRUE(result.from_book);
  for (const Opening& opening : openings()) player.set_opening(opening.id);
  EXPECT_TRUE(refuses([&] { player.set_opening("gambit"); }, "not 'gambit'"));
}

TEST(Front, SpendsTheMoversOwnClock) {
  const SearchLimits limits{.clock = {{.black_ms = 1'000'000'000, .white_ms = 1}}};
  EXPECT_LT(Player().search(Position("startpos moves 7g7f"), limits).milliseconds, 60'000);
}

TEST(Front, EvaluatesWithANetworkFromAFileOrFromBytes) {
  const Position ahead("4k4/9/9/9/9/9/9/9/4K4 w P 1");
  EXPECT_EQ(Player({.network = "material"}).evaluate(ahead), -100);
  EXPECT_TRUE(refuses([] { Player({.network_bytes = "nonsense"}); }, "the network"));
  REQUIRE_SHARED_DATA("nets/suisho-petite-kp256.nn.bin");
  const std::string bytes = read_file(shared_data("nets/suisho-petite-kp256.nn.bin"), 1 << 24);
  EXPECT_EQ(Player({.network_bytes = bytes}).evaluate(Position()), 43);
}

TEST(Front, StartsNoThread) {
  if (!std::filesystem::exists("/proc/self/task")) GTEST_SKIP() << "threads cannot be counted here";
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  const auto before = threads();
  std::set<std::ptrdiff_t> seen;
  Player().search(Position(), {.depth = 2}, [&](const SearchResult&) { seen.insert(threads()); });
  review_game({}, {.limits = {.depth = 2}, .on_progress = [&](double) { seen.insert(threads()); }});
  EXPECT_EQ(seen, std::set{before});
}

TEST(Front, WritesAndReadsAWholeRecord) {
  GameRecord game{
      .black = "先手さん", .white = "Gote", .headers = {{"棋戦", "Cup"}}, .comment = "Before"};
  game.play({.move = "7g7f", .milliseconds = 2000, .comment = "One\nTwo"});
  game.play({.move = "3c3d",
             .milliseconds = 1000,
             .variations = {{{"8c8d"}, {.move = "2g2f", .variations = {{{"6g6f"}}}}}, {{"5c5d"}}}});
  game.line[0].set_score(7);
  game.line[0].set_score(-35);
  game.outcome = Position::Outcome::kWhiteWins;
  for (const char* format : {"kif", "jkf"}) {
    const GameRecord read = read_games(write_game(game, format)).at(0);
    EXPECT_EQ(read.black + read.white + read.comment + read.headers.at("棋戦"),
              "先手さんGoteBeforeCup");
    ASSERT_EQ(read.line.size(), 3U);
    EXPECT_EQ(read.line[0].comment, "One\nTwo\n*評価値=-35");
    EXPECT_EQ(read.line[0].score(), -35);
    EXPECT_EQ(read.line[0].milliseconds, 2000);
    EXPECT_EQ(read.line[1].variations.at(0).at(1).variations.at(0).at(0).move, "6g6f");
    EXPECT_EQ(read.line[1].variations.at(1).at(0).move, "5c5d");
    EXPECT_EQ(read.line[2].ending, "投了");
  }
  for (const auto outcome : {Position::Outcome::kBlackWins, Position::Outcome::kDraw}) {
    game.outcome = outcome;
    EXPECT_EQ(read_games(write_game(game, "kif")).at(0).outcome, outcome);
  }
}

TEST(Front, RefusesARecordThatMakesNoSense) {
  const auto refused = [](std::vector<RecordMove> line, std::string_view cause) {
    return refuses(
        [&] { write_game({.position = Position("startpos moves 7g7f"), .line = line}, "kif"); },
        cause);
  };
  EXPECT_TRUE(refused({{"2g2f"}}, "different moves"));
  EXPECT_TRUE(refused({{.move = "7g7f", .variations = {{{"7g7e"}}}}}, "move 1 of a variation"));
  EXPECT_TRUE(refused({{"7g7f"}, {.ending = "投了"}, {"3c3d"}}, "move 3: the line has ended"));
  EXPECT_TRUE(refused({{"7g7f"}, {.move = "5e5f", .is_foul = true}}, "even as a foul"));
}

TEST(Front, LosesNothingOfRealRecords) {
  REQUIRE_SHARED_DATA("kifu");
  int compared = 0;
  for (const auto& file : std::filesystem::directory_iterator(shared_data("kifu"))) {
    const std::string extension = file.path().extension();
    if (extension != ".kif" && extension != ".jkf") continue;
    const std::string bytes = read_file(file.path(), 1 << 24);
    std::optional<GameRecord> game;
    try {
      game = read_games(bytes).at(0);
    } catch (const InputError&) {
      continue;  // Some of them are broken on purpose.
    }
    const GameRecord direct = read_games(convert_record(bytes, "kifu")).at(0);
    const GameRecord written = read_games(write_game(*game, "kifu")).at(0);
    EXPECT_TRUE(written.line == direct.line && written.headers == direct.headers &&
                written.comment == direct.comment)
        << file.path();
    ++compared;
  }
  EXPECT_GT(compared, 10);
}

TEST(Front, ReviewsAGame) {
  double done = 0;
  const GameReview review =
      review_game({Position("startpos moves 7g7f 3c3d 8h3c+ 2b3c")},
                  {.limits = {.nodes = 3000}, .on_progress = [&](double share) { done = share; }});
  EXPECT_EQ(done, 1);
  EXPECT_EQ(review.moves.at(2).judgement, "blunder");
  EXPECT_EQ(review.black.turning_points, std::vector{2});
  EXPECT_LT(review.positions.at(4).black_chance, 0.3);
  EXPECT_LT(review.annotated.line.at(3).score().value_or(0), -500);
  EXPECT_TRUE(mentions(review.html, "8h3c+"));
}

TEST(Front, ReportsAReviewAsItGrowsAndStopsOnRequest) {
  const GameRecord game{Position("startpos moves 7g7f 3c3d 8h3c+ 2b3c 2g2f")};
  ReviewOptions options{.limits = {.nodes = 1000}, .player = {.lines = 2}, .chance_scale = 700};
  std::vector<int> told;
  GameReview last;
  options.on_move = [&](const GameReview& so_far, int index) {
    EXPECT_NE(so_far.moves.at(index).judgement, "");
    told.push_back(index);
    last = so_far;
    return true;
  };
  const GameReview whole = review_game(game, options);
  EXPECT_FALSE(whole.was_stopped);
  EXPECT_EQ(told.at(0), 0);
  for (std::size_t i = 0; i < whole.moves.size(); ++i) {
    EXPECT_EQ(last.moves[i].loss, whole.moves[i].loss);
    EXPECT_EQ(last.positions[i].best.moves, whole.positions[i].best.moves);
    EXPECT_EQ(whole.positions[i].candidates.size(), 2U);
  }

  options.on_move = [](const GameReview&, int index) { return index < 1; };
  const GameReview part = review_game(game, options);
  EXPECT_TRUE(part.was_stopped);
  EXPECT_NE(part.moves.at(1).judgement, "");
  EXPECT_EQ(part.moves.at(2).judgement, "");
  EXPECT_TRUE(part.annotated.line.at(1).score());
  EXPECT_FALSE(part.annotated.line.at(2).score());

  options.limits.is_stopped = [] { return true; };
  EXPECT_FALSE(review_game(game, options).positions.at(0).is_reviewed);
}

TEST(Front, ServesAComposer) {
  const Position problem("4k4/9/4P4/9/9/9/9/9/9 b GP 1");
  const MateResult result = solve_mate(problem, {.hash_mib = 1, .for_composer = true});
  EXPECT_EQ(result.composer_moves, std::vector<std::string>{"G*5b"});
  EXPECT_EQ(result.left_in_hand, (std::map<Type, int>{{Type::kPawn, 1}}));
  const Position hard(
      "g3p3+r/3lPG3/1s4ppp/1l1B4P/L2b1kPl1/3+p3+R+p/3+p2+s1S/+NP+p1gS3/1g+p2P3 b 4P3n 1");
  EXPECT_EQ(solve_mate(hard, {.hash_mib = 1, .is_stopped = [] { return true; }}).verdict,
            MateResult::Verdict::kTimeout);
}

}  // namespace
}  // namespace yomikiri::test
