# Dear ImGui as it comes. Its back end is src/ui/back_end.cpp, on SDL and the canvas.
add_library(imgui STATIC ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp ${imgui}/imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui})
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_OBSOLETE_FUNCTIONS
                                        IMGUI_DISABLE_FILE_FUNCTIONS ImDrawIdx=unsigned)
# Only its settings files and typed fields scan text, and we use neither. The real sscanf is 2 kB in every page.
target_compile_definitions(imgui PRIVATE sscanf=coldplate_scan_nothing)
target_compile_options(imgui PRIVATE -w)
target_link_libraries(imgui PUBLIC sdl canvas)

add_library(canvas STATIC ${CMAKE_CURRENT_LIST_DIR}/context.cpp)
target_include_directories(canvas PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_features(canvas PRIVATE cxx_std_20)
