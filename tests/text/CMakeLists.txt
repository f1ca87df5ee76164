statewalk_tests(layer_text)
