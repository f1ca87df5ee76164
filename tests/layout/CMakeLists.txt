statewalk_tests()
