#pragma once

#include "model/source_fault.h"
#include "prolog/record.h"

// How the prompt prints answers and messages. All of it is plain text.
namespace statewalk::prompt {

/// What stands in front of a query while its slips are described.
constexpr std::string_view queryMark = ":- ";

/// Breaks lines between words. A message may quote what was typed, so it is made harmless too.
std::string paragraph(std::string_view message);

/// The words for a record that ends a query, or that gives one of its answers.
std::string wordsFor(const prolog::Record& record);

/// The query's faulty line, a mark under the slip, and the message.
std::string pointAtSlip(const std::string& markedQuery, const SourceFault& slip);

} // namespace statewalk::prompt
