#pragma once

#include "search/core/rules.h"

// The switches of SearchRules as text. The command line, saved files, lessons, the school's
// settings and the window all use these names and values.
namespace statewalk {

/// A switch as people know it.
struct SwitchInfo {
    /// One of the values that a switch can have.
    struct Value {
        std::string name;
        std::string title;
    };

    Switch which = Switch::Order;
    std::string name;        ///< as in --tie-break
    std::string placeholder; ///< the RULE of "--tie-break RULE"
    std::string title;
    std::string help;
    std::vector<Value> values; ///< the default comes first; empty if the switch is a number
};

const std::vector<SwitchInfo>& switches();

/// Sets a switch, which then wins over the course. Throws InputError for a bad value. A list of
/// moves is checked only later, by SuccessorOrder.
void setSwitch(SearchRules& rules, Switch which, std::string_view value);

/// A switch's value, as setSwitch() takes it.
std::string valueOf(const SearchRules& rules, Switch which);

void copySwitch(Switch which, const SearchRules& from, SearchRules& to);

} // namespace statewalk
