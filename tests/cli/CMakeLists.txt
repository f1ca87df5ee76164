statewalk_tests(layer_cli)
