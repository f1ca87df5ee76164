# The names of release 1.0, and what each is called now. CMakeLists.txt, beside this file, explains
# the commands and turns them into headers.

# Libraries
library(model puzzles)
library(terminal terminal)
library(search puzzles)
library(puzzles puzzles)
library(console prompt)
library(lessons lessons analysis)
library(print print analysis)
library(cli cli)
library(gui gui)

# Headers
moved(console prompt
      animator captions conversation host keys line_editor mirror prompt query)
foreach(header answers goals)
    adapter(prompt/${header}.h headers/prompt/${header}.h)
    includes(console/${header}.h prompt/${header}.h text/terms.h model/prompt_goal.h)
endforeach()
includes(prompt/conversation.h prompt/goals.h)
includes(prompt/prompt.h prompt/goals.h)
moved(console puzzles/hanoi/formats hanoi_goals:prompt_goals)
moved(console text terms)
moved(gui/board paint sprite_painter)
moved(gui/board/shapes paint shapes:parts)
moved(gui/board/shapes puzzles/maze/view cell_layer)
moved(gui/frame session last_state launch)
moved(gui/game session clock coach:hint_engine game:play_session job notebook:distance_cache
      playable problems round:play_record search_run timeline)
moved(gui/look paint role_marks theme)
moved(gui/statespace gui/statespace atlas:space_layout)
moved(lessons analysis comparison entrant:search_config experiment heuristic_check)
moved(lessons files csv read_file saved_game site_settings translation write_file)
moved(lessons lessons/marking judge)
moved(lessons lessons/quiz quiz)
moved(lessons search/core progress)
moved(lessons search/space goal_distances)
moved(lessons text table)
moved(model text csv_reader decode input_error message reading scanner text:strings)
moved(puzzles model direction_words)
moved(puzzles/graph puzzles/graph/formats builder formats routes)
moved(puzzles/graph puzzles/graph/solver heuristics)
moved(puzzles/graph puzzles/graph/view editor graph_stage graph_storyboard layout map_picture)
moved(puzzles/hanoi puzzles/hanoi/formats notation)
moved(puzzles/hanoi puzzles/hanoi/solver
      four_pegs heuristics recipes:recursive_solution restricted_recipe:restricted_solution)
moved(puzzles/hanoi puzzles/hanoi/view hanoi_stage hanoi_storyboard text_layout)
moved(puzzles/maze puzzles/maze/formats drawing notation read_setup)
moved(puzzles/maze puzzles/maze/solver heuristics)
moved(puzzles/maze puzzles/maze/view editing maze_stage maze_storyboard sprites)
moved(puzzles/queens puzzles/queens/formats notation)
moved(puzzles/queens puzzles/queens/solver backtracking heuristics)
moved(puzzles/queens puzzles/queens/view chessboard queens_stage queens_storyboard)
moved(puzzles/tiles puzzles/tiles/formats board_titles notation written_board written_rows)
moved(puzzles/tiles puzzles/tiles/solver heuristics parity sequence_scores)
moved(puzzles/tiles puzzles/tiles/view tiles_stage tiles_storyboard)
moved(puzzles/tiles/proof puzzles/tiles/solver
      draft pattern_split pattern_table pattern_view placements proof shared_round walker:ida_star)
moved(search search/core
      algorithm budget event frontier node node_table outcome probe rules search state_index)
moved(search search/space graph_layout state_graph)
moved(search search/trace narration trace tree_layout)
moved(terminal text utf8)

includes(search/core/algorithm.h search/algorithms/catalog.h)
includes(search/core/probe.h model/puzzle.h)
includes(gui/board/shapes/shapes.h model/picture.h puzzles/graph/view/shapes.h puzzles/hanoi/view/shapes.h
         puzzles/maze/view/shapes.h puzzles/queens/view/shapes.h puzzles/tiles/view/shapes.h)
includes(gui/game/search_run.h gui/game/game.h)
includes(gui/frame/last_state.h gui/game/game.h)
includes(gui/look/theme.h gui/look/apply_theme.h)

# Types
types(model/domain_solver.h statewalk Recipe:DirectSolution Effort:SolverContext)
types(model/solvability.h statewalk Obstacle:Unsolvability Remedy:SuggestedFix)
types(model/picture.h statewalk Bulk:BatchData)
types(model/stage.h statewalk Flood:ReachedStates Showpiece:FeaturedSearch)
types(search/core/probe.h statewalk StoppedShort:SearchAborted)
types(search/core/rules.h statewalk Rules:SearchRules)
types(puzzles/tiles/solver/ida_star.h statewalk::tiles Walker:IdaStar)
types(analysis/comparison.h statewalk Trial:ComparedRun)
types(analysis/heuristic_check.h statewalk SteepDrop:Inconsistency)
types(analysis/search_config.h statewalk Entrant:SearchConfig)
types(lessons/guided/checks.h statewalk Evidence:PupilProgress Standing:StepStatus)
types(lessons/guided/lesson.h statewalk Deed:LessonTask)
types(session/distance_cache.h statewalk::gui Advice:DistanceBounds Notebook:DistanceCache)
types(session/play_record.h statewalk::gui Round:PlayRecord)
types(session/hint_engine.h statewalk::gui Coach:HintEngine)
types(gui/statespace/space_layout.h statewalk::gui Atlas:SpaceLayout AtlasPtr:SpaceLayoutPtr)
types(puzzles/maze/view/cell_layer.h statewalk::gui CellLayer:maze::CellLayer)

# Functions and constants
values(lessons/guided/checks.h statewalk checkDeed:checkTask describeDeed:describeTask)
values(puzzles/maze/view/sprites.h statewalk::maze TideId:VisitedCellsId)
values(puzzles/hanoi/formats/prompt_goals.h statewalk::console
       hanoiStates:hanoi::hanoiStates hanoiMoves:hanoi::hanoiMoves hanoiSetup:hanoi::hanoiSetup)
values(puzzles/maze/view/cell_layer.h statewalk::gui exposedArea:maze::exposedArea
       pixelsPerCell:maze::pixelsPerCell areaOfChange:maze::areaOfChange)
values(gui/board/shapes/shapes.h statewalk::gui
       paintTile:tiles::paintTile paintRing:hanoi::paintRing
       paintChessboard:queens::paintChessboard paintShade:queens::paintAttacked
       paintQueen:queens::paintQueen paintClash:queens::paintClash
       paintGround:maze::paintGround paintTide:maze::paintVisitedCells
       paintTrail:maze::paintTrail paintMarker:maze::paintMarker
       paintPlace:graph::paintNode paintRoad:graph::paintEdge paintWeb:graph::paintEdgeBatch)

# Names that an alias cannot give: those inside a class, and functions with default arguments
words(search/trace/trace.h Happening:EventRecord)
words(session/distance_cache.h adviceFor:distanceFrom)
words(puzzles/maze/view/sprites.h tideSprite:visitedCellsSprite)

# Namespaces
namespace(prompt statewalk::console statewalk::prompt)
namespace(text/terms.h statewalk::console statewalk)
namespace(model/prompt_goal.h statewalk::console statewalk::prompt)
namespace(paint statewalk::gui statewalk)
namespace(session statewalk::gui statewalk)
code(puzzles/graph/graph_puzzle.h "namespace statewalk::graph { using statewalk::Lazy; }")
code(paint/parts.h "namespace statewalk::gui { using statewalk::toQt; }")

# What has changed too much for a new name alone
adapter(model/picture.h shape.h)
adapter(lessons/textbook.h textbook.h)
adapter(gui/game/game.h game.h)
foreach(header site coach problems)
    adapter(gui/game/${header}.h site.h)
endforeach()
adapter(gui/frame/launch.h site.h)
appended(gui/frame/launch.h "::statewalk::gui::site()" ofSite)
appended(gui/game/problems.h "::statewalk::gui::site().goal"
         makeForWindow makeWorthPlaying firstOfKind withStartText withOption)
