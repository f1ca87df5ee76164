"""Fills a .ts file with a pseudo-translation, in which every word is about a third longer."""

import re
import sys
from xml.etree import ElementTree

# Markup, file patterns and a lesson's {figures} must stay as they are.
WORD_OR_CODE = re.compile(r"<[^>]*>|\{[^}]*\}|\*\.\w+|%L\d|([A-Za-z]+)")


def stretch(match):
    return match[0] + "ö" * ((len(match[1] or "") + 1) // 3)


tree = ElementTree.parse(sys.argv[1])
for message in tree.iter("message"):
    translation = message.find("translation")
    translation.attrib.pop("type", None)
    translation.text = WORD_OR_CODE.sub(stretch, message.findtext("source"))
tree.write(sys.argv[1], encoding="utf-8", xml_declaration=True)
