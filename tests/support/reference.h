#pragma once

#include <QTest>

#include <string>
#include <vector>

namespace statewalk::testing {

/// Whether ../shared/reference, with its independent answers, lies beside the checkout.
bool haveReference();

std::string readReference(const std::string& name);

/// The cells of a tab-separated reference file, without its header.
std::vector<std::vector<std::string>> referenceRows(const std::string& name);

} // namespace statewalk::testing

#define SKIP_WITHOUT_REFERENCE()                                                                   \
    if (!statewalk::testing::haveReference()) QSKIP("../shared/reference is not there")
