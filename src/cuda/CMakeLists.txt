target_sources(ream_objects PRIVATE absent.cpp)
