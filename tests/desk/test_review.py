"""A review: its graph, its annotated record, and what it keeps to itself."""

# White's second move loses a man to captures alone, which even a starved search sees.
BLUNDER = "32-28 20-25 28-23 19x28 33x22 17x28"


async def finished(club, white, black, moves=BLUNDER):
    game = await club.begin(white, black)
    for move in moves.split():
        await club.mover(game).do(move, game)
    await white.do("resign", game)
    return game


async def reviewed(club, player, text):
    await player.do(text)
    await club.think()
    return player.latest()


async def test_the_graph_falls_at_the_mistake_and_not_at_a_forced_turn(club, ann, bob):
    game = await finished(club, ann, bob)
    assert "review" in [each.call.command for each in ann.latest().notice.actions]
    graph = (await reviewed(club, ann, f"review {game}")).notice.graph
    assert graph.moves == (1, 1, 2, 2, 3, 3)
    assert 3 in graph.marked
    assert graph.chances[2] > graph.chances[3] + 10
    assert graph.chances[4] == graph.chances[5]  # 33x22 is White's only move
    assert graph.chances[-1] < 40


async def test_the_annotated_record_reads_back_with_its_marks_and_lines(club, ann, bob):
    game = await finished(club, ann, bob)
    summary = await reviewed(club, ann, f"review {game}")
    await ann.answer(summary, summary.worded.buttons[0].typed)
    await club.think()
    record = ann.latest().record
    assert record.turns == tuple(BLUNDER.split())
    assert "?" in dict(record.strengths)[3]
    assert 3 in dict(record.remarks)
    (line,) = [each.turns for each in record.variations if each.instead_of == 3]
    assert len(line) >= 3
    assert line[0] != "28-23"


async def test_a_chebache_record_is_annotated_too(club, ann, bob):
    game = await club.begin(ann, bob, "chebache")
    await club.play(game, 12)
    await ann.do("resign", game)
    record = (await reviewed(club, ann, f"review {game} pdn")).record
    assert len(record.variations) == len(record.strengths) > 1


async def test_nothing_is_said_of_a_position_in_play(club, ann, bob):
    game = await finished(club, ann, bob)
    running = await club.begin(ann, bob)
    for move in BLUNDER.split()[:2]:
        await club.mover(running).do(move, running)
    graph = (await reviewed(club, ann, f"review {game}")).notice.graph
    assert 3 not in graph.marked
    assert graph.chances[3] == graph.chances[2]
    record = (await reviewed(club, ann, f"review {game} pdn")).record
    assert 3 not in [each.instead_of for each in record.variations]


async def test_a_game_of_forced_turns_has_a_graph_that_ends_in_its_result(club, ann, bob):
    game = await club.begin(ann, bob, terms="from W:W28:B23")
    await ann.do("28x19", game)
    assert (await reviewed(club, ann, f"review {game}")).notice.graph.chances[-1] == 100
