import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { scratch } from './scratch.mjs';

const { folder, run, write } = scratch();

test('another CMake project can use coldplate::estimate', () => {
  write(
    'CMakeLists.txt',
    `cmake_minimum_required(VERSION 3.25)
     project(user CXX)
     set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
     if(CMAKE_PREFIX_PATH)
       find_package(coldplate REQUIRED)
     else()
       add_subdirectory("${resolve('.')}" coldplate)
     endif()
     add_executable(user main.cpp)
     target_link_libraries(user coldplate::estimate)`,
  );
  write(
    'main.cpp',
    `#include <cstdio>
     #include "estimate/memory.hpp"
     int main() { std::printf("%g", coldplate::estimate::memory_need({}).gpus_to_train); }`,
  );
  run('cmake', '-G', 'Ninja', '-B', 'build');
  run('cmake', '--build', 'build');
  assert.equal(run('build/user'), '16');

  run('cmake', '--install', 'build', '--prefix', 'installed');
  run('cmake', '-G', 'Ninja', '-B', 'found', `-DCMAKE_PREFIX_PATH=${join(folder, 'installed')}`);
  run('cmake', '--build', 'found');
  assert.equal(run('found/user'), '16');
});
