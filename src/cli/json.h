#pragma once

// The console's JSON output. Each function returns one JSON object, on one line. The JSON library
// is slow to compile, so this header does not include it.

#include "analysis/written_run.h"
#include "lessons/marking/judge.h"
#include "lessons/worksheet/worksheet.h"
#include "search/count.h"
#include "search/trace/visit_log.h"
#include "text/table.h"

namespace statewalk::cli {

std::string outcomeAsJson(const Puzzle& puzzle, const Count& count);
std::string startAsJson(const Puzzle& puzzle);
std::string eventAsJson(const Puzzle& puzzle, Event event, const Node& node, double h);
std::string traceEndAsJson(const Puzzle& puzzle, const Outcome& outcome,
                           const std::vector<std::string>& rules, const VisitLog* log = nullptr);
std::string distancesAsJson(const Puzzle& puzzle, const Outcome& outcome, const VisitLog& log);
std::string tableAsJson(const Puzzle& puzzle, const Table& table,
                        const std::vector<std::string>& rules,
                        const std::vector<ComparedRun>& runs = {});
std::string judgementAsJson(const Puzzle& puzzle, const Judgement& judgement);
std::string worksheetAsJson(const Worksheet& sheet);
std::string badLineAsJson(int line, const std::string& message);

} // namespace statewalk::cli
