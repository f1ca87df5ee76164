#include "puzzles/custom/kind.h"

#include "puzzles/custom/formats/likeness.h"
#include "puzzles/custom/make.h"
#include "text/message.h"

#include "puzzles/custom/solver/estimates.h"
#include "text/input_error.h"
#include "text/strings.h"
#include <QFile>

namespace statewalk::custom {
namespace {

Setup exampleIn(const char* fileName) {
    QFile file(QString(":/rules/") + fileName);
    return {.kind = "custom",
            .source = file.open(QFile::ReadOnly) ? file.readAll().toStdString() : ""};
}

PuzzlePtr make(const Setup& setup) {
    if (setup.start.ends_with(".pl"))
        throw InputError(say("%1 stands where the start belongs. To read the rules from a file, "
                             "put --file in front of its name.",
                             quote(setup.start)));
    if (!setup.source.empty() || setup.options.contains("with")) return makeFromRules(setup);
    Setup jugs = setup;
    jugs.source = exampleIn("water-jugs.pl").source;
    return makeFromRules(jugs);
}

} // namespace

PuzzleKind kind() {
    return {.name = "custom",
            .title = say("Your own"),
            .options = {{.name = "with",
                         .placeholder = "CLAUSES",
                         .help = say("Prolog clauses to add to those of the file"),
                         .title = say("Added clauses"),
                         .shapesState = false}},
            .examples = {{say("Water jugs"), exampleIn("water-jugs.pl")},
                         {say("Wolf, goat and cabbage"), exampleIn("river-crossing.pl")},
                         {say("Missionaries and cannibals"), exampleIn("missionaries.pl")},
                         {say("Bridge and torch"), exampleIn("bridge-and-torch.pl")},
                         {say("Blocks"), exampleIn("blocks.pl")},
                         {say("Hanoi with any number of pegs"), exampleIn("hanoi.pl")},
                         {say("A tiny puzzle to start from"), exampleIn("skeleton.pl")}},
            .make = make,
            .map = MapFormat{say("Prolog rules (*.pl *.pro)"), "pl"},
            .resembles = likenessToRules,
            .listsSuccessors = true,
            .heuristicTemplate = heuristicTemplate,
            .writtenInProlog = true};
}

} // namespace statewalk::custom
