#include "prolog/term.h"

namespace statewalk::prolog {
namespace {

Term::Kind kindOf(const Record& record) {
    if (record.is("number")) return Term::Kind::Number;
    if (record.is("variable")) return Term::Kind::Variable;
    if (record.is("list")) return Term::Kind::List;
    return record.is("compound") ? Term::Kind::Compound : Term::Kind::Atom;
}

/// Nobody could see more levels than this, and each of them costs stack.
constexpr int deepest = 200;

Term skipTerm(std::span<const Record>& records) {
    for (long left = 1; left > 0 && !records.empty(); records = records.subspan(1))
        left += records.front().wholeNumber(2) - 1;
    return {.name = "..."};
}

Term takeTermAt(int depth, std::span<const Record>& records) {
    if (records.empty()) return {};
    if (depth > deepest) return skipTerm(records);
    const Record& top = records.front();
    records = records.subspan(1);
    Term term{kindOf(top), top[1]};
    for (int left = top.wholeNumber(2); left > 0 && !records.empty(); --left)
        term.parts.push_back(takeTermAt(depth + 1, records));
    return term;
}

} // namespace

Term takeTerm(std::span<const Record>& records) {
    return takeTermAt(0, records);
}

} // namespace statewalk::prolog
