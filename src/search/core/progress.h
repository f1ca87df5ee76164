#pragma once

#include "search/core/probe.h"
#include "text/message.h"

namespace statewalk {

/// The means by which a long task reports its progress and learns that it is cancelled.
struct Progress {
    std::stop_token cancel;
    std::function<void(double fraction)> onReport;

    /// Reports the fraction that is done. Throws SearchAborted once the work is cancelled.
    void report(double fraction) const {
        if (cancel.stop_requested()) throw SearchAborted{say("The work was cancelled.")};
        if (onReport) onReport(fraction);
    }

    /// For inner loops: it reports only now and then.
    void tick(std::size_t done, std::size_t total) const {
        if (done % 16'384 == 0) report(static_cast<double>(done) / std::max(done + 1, total));
    }

    /// For one part of the work, which runs from 0 to 1 on its own scale.
    [[nodiscard]] Progress part(double from, double to) const {
        return {cancel, [whole = *this, from, to](double fraction) {
                    whole.report(from + fraction * (to - from));
                }};
    }
};

} // namespace statewalk
