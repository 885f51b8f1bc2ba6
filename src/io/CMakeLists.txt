target_sources(ream_objects PRIVATE
  line_reader.cpp mtx_matrix.cpp mtx_reader.cpp mtx_scanner.cpp number.cpp)
