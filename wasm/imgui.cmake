# Dear ImGui, less what a widget never reaches. ImGui has no switches for these, so the build edits a copy.

# Writes a copy of one of ImGui's files. Each other argument is a regular expression for a call to leave out.
function(coldplate_imgui_without file)
  file(READ ${imgui}/${file} code)
  foreach(call IN LISTS ARGN)
    string(REGEX REPLACE "\n( +)(${call})" "\n\\1if (false) \\2" shorter "${code}")
    if(shorter STREQUAL code)
      message(FATAL_ERROR "ImGui's ${file} no longer calls ${call}.")
    endif()
    set(code "${shorter}")
  endforeach()
  coldplate_imgui_write(${file} "${code}")
endfunction()

function(coldplate_imgui_write file code)
  set(copy ${PROJECT_BINARY_DIR}/imgui/${file})
  file(WRITE ${copy}.new "${code}")
  file(COPY_FILE ${copy}.new ${copy} ONLY_IF_DIFFERENT)
  target_sources(imgui PRIVATE ${copy})
endfunction()

# Replaces the text from the first `from` up to the next `to`.
function(coldplate_cut variable from to replacement)
  string(FIND "${${variable}}" "${from}" start)
  if(start EQUAL -1)
    message(FATAL_ERROR "ImGui no longer has the text: ${from}")
  endif()
  string(SUBSTRING "${${variable}}" 0 ${start} before)
  string(SUBSTRING "${${variable}}" ${start} -1 rest)
  string(FIND "${rest}" "${to}" end)
  string(SUBSTRING "${rest}" ${end} -1 after)
  set(${variable} "${before}${replacement}\n${after}" PARENT_SCOPE)
endfunction()

add_library(imgui STATIC ${imgui}/imgui_tables.cpp ${imgui}/imgui_widgets.cpp ${imgui}/backends/imgui_impl_sdl2.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${imgui} PRIVATE ${imgui}/backends)
target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
                                        IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_FILE_FUNCTIONS ImDrawIdx=unsigned)
target_compile_options(imgui PRIVATE -w -include ${CMAKE_CURRENT_LIST_DIR}/imgui_config.h)
target_link_libraries(imgui PUBLIC sdl)

# There is one window, with no frame, title, settings or scrolling, and the HTML twin has the keyboard.
coldplate_imgui_without(
  imgui.cpp "NavUpdate[(]" "NavEndFrame[(]" "NavProcessItem[(]" "NavInitWindow[(]"
  "UpdateSettings[(]" "AddSettingsHandler[(]" "TableSettingsAddSettingsHandler[(]" "TableGcCompact" "EndColumns[(]"
  "RenderWindowDecorations[(]" "RenderWindowTitleBarContents[(]" "RenderDimmedBackgrounds[(]" "RenderMouseCursor[(]"
  "UpdateMouseWheel[(]" "UpdateMouseMovingWindow" "SetTooltip[(]" "LogFinish[(]" "window->Pos = FindBestWindowPosForPopup"
  "if [(]int auto_fit_mask = UpdateWindowManualResize")
coldplate_imgui_without(imgui_draw.cpp "AddFontDefault[(]")

# Reading GL's state back, to restore it later, makes the page wait for the GPU in every frame. The context is ours
# alone, so it is enough to leave scissoring and blending off.
file(READ ${imgui}/backends/imgui_impl_opengl3.cpp backend)
coldplate_cut(backend "// Backup GL state" "// Setup desired GL state" "glActiveTexture(GL_TEXTURE0);")
coldplate_cut(backend "// Restore modified GL state" "(void)bd;" "glDisable(GL_SCISSOR_TEST); glDisable(GL_BLEND);")
# Nor need it ask which GL this is, or whether its two fixed shaders compiled.
coldplate_cut(backend "GLint major = 0" "bd->GlVersion = (GLuint)" "GLint major = 3, minor = 0;")
coldplate_cut(backend "int glsl_version = 130" "const GLchar* vertex_shader_glsl_120" "const int glsl_version = 300;")
string(REGEX REPLACE "glGetIntegerv[(][A-Z0-9_]+, &([a-z_]+)[)]" "\\1 = 0" backend "${backend}")
string(REGEX REPLACE "\n +Check(Shader|Program)[(][^\n]*" "" backend "${backend}")
coldplate_imgui_write(imgui_impl_opengl3.cpp "${backend}")

# The fonts have TrueType outlines, so the reader of PostScript ones can go.
file(READ ${imgui}/imstb_truetype.h reader)
coldplate_cut(reader "// initialization for CFF" "t = stbtt__find_table(data, fontstart, \"maxp\")" "return 0; }")
string(REPLACE "info->cff.size" "0" reader "${reader}")
coldplate_imgui_write(imstb_truetype.h "${reader}")
