layout(location = 0) in vec3 position;
// w: how much of the decal this vertex takes.
layout(location = 1) in vec4 normal;
layout(location = 2) in vec2 decal_place;
// a: metal.
layout(location = 3) in vec4 colour;
// Roughness, glow, how far back it lies in a unit that lights gradually, and its part.
layout(location = 4) in vec4 surface;
// Its decal's layer, and its unit.
layout(location = 5) in vec2 numbers;

uniform mediump sampler2D levels;
uniform mat4 world_from_group;
// xyz: the occlusion volume's corner. w: its cell size.
uniform vec4 occlusion_origin;
// xyz: one over its size. w: the group's opacity.
uniform vec4 occlusion_scale;

out vec3 v_world;
out vec3 v_normal;
out vec4 v_decal;
out vec3 v_occlusion;
// These two are the same all over a triangle, but are interpolated, since `flat` is reported to hang iPads.
out vec4 v_colour;
// Roughness, glow, how brightly it is lit, and whether it is selected.
out vec4 v_surface;
out float v_greyed;

void main() {
  vec4 world = world_from_group * vec4(position, 1.0);
  gl_Position = clip_from_world * world;
  v_world = world.xyz;
  v_normal = mat3(world_from_group) * normal.xyz;
  v_decal = vec4(decal_place, numbers.x, normal.w);
  v_occlusion = (position + normal.xyz * (0.85 * occlusion_origin.w) - occlusion_origin.xyz) * occlusion_scale.xyz;
  v_colour = colour;
  int unit = int(numbers.y);
  vec3 level = texelFetch(levels, ivec2(unit & 255, unit >> 8), 0).rgb;
  v_greyed = level.g;
  // A steep slope, which the fragment clamps, gives a sharp edge to what is lit so far.
  float lit = surface.z > 0.0 ? 300.0 * (level.r - surface.z) : level.r;
  v_surface = vec4(surface.xy, lit, abs(surface.w * 255.0 - look.w) < 0.5 ? 1.0 : 0.0);
  // A hue of its own is painted on here, where it costs no pixel anything.
  if (level.b > 0.0) {
    v_colour = mix(colour, vec4(hues[int(level.b * 255.0 - 0.5)].rgb, 0.0), level.r);
    v_decal.w *= 1.0 - 0.6 * level.r;
    v_surface.yz = vec2(max(surface.y, 0.3 * level.r), 0.0);
  }
}
