#pragma once

#include "model/source_fault.h"
#include "prolog/record.h"
#include "text/input_error.h"

namespace statewalk::prolog {

/// Puts a "fault" or a "warning" record into a beginner's words.
SourceFault describeFault(const Record& record);

/// A fault's message, after its place: "Line 3: ...".
std::string withPlace(const SourceFault& fault);

void sortByLine(std::vector<SourceFault>& faults);

/// The error for a program with mistakes. Its message lists the first few.
class FaultyProgram : public InputError {
public:
    explicit FaultyProgram(std::vector<SourceFault> faults);

    /// With the warnings, which may help to explain the rest.
    [[nodiscard]] const std::vector<SourceFault>& faults() const { return faults_; }

private:
    std::vector<SourceFault> faults_;
};

} // namespace statewalk::prolog
