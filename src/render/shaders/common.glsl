// Shared by every shader. The version, the precision and any defines are put in front of it.

layout(std140) uniform Frame {
  mat4 clip_from_world;
  // The studio turns with the camera, as if the model stood on a turntable.
  mat4 studio_from_world;
  vec4 plane;
  // xyz: the eye. w: one over the model's size.
  vec4 eye;
  // xyz: the shade volume's corner. w: its cell size.
  vec4 shade_origin;
  // xyz: one over the shade volume's size. w: how strong the occlusion is.
  vec4 shade_scale;
  // xyz: the middle of the model.
  vec4 middle;
  // x: X-ray. y: Signal. z: seconds. w: the selected part.
  vec4 look;
  // Of the units that are lit.
  vec4 lit_colour;
  // Indoors: the lamps' height, the z of one row, and the pitch of the rows.
  vec4 lamps;
  vec4 hues[6];
};
